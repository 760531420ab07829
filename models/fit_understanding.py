"""Fits `understanding.npz`, from `lines/`, `clauses.yaml` and the prompts' templates.

    .venv/bin/pip install -e '.[fit]'
    .venv/bin/python -m models.fit_understanding

`voice_games/understanding/network.py` runs the same layers without PyTorch.
"""

import os
from collections import Counter, defaultdict
from random import Random

import click

# Limits numpy to one thread, as the host does. This must come before numpy is imported.
os.environ.update(OPENBLAS_NUM_THREADS="1")

import diskcache
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from corpus.assets import ROOT
from corpus.world import ENCODER
from models import examples
from models.staleness import digest_of_the_examples
from voice_games.understanding.learned import MARKS
from voice_games.understanding.network import WEIGHTS
from voice_games.understanding.reading import MOST_MEANINGS, NOBODY, Roles

_VOCABULARY, _EPOCHS, _BATCH = 2600, 17, 128
# One written line in this many is held out, to calibrate the model's confidence.
_HELD_OUT_EVERY = 30
# A small file of lines mends known faults, so none of it is held out, and it is repeated.
_SMALL_FILE, _TIMES_FOR_A_SMALL_FILE = 300, 4
# Dropout rates for the sentence model's vectors, a word, a name and a context.
_WITHOUT_VECTORS, _WITHOUT_A_WORD, _WITHOUT_A_NAME, _WITHOUT_A_CONTEXT = 0.25, 0.04, 0.35, 0.15
# The marks of names. Names differ between families, so their embeddings are dropped out more often,
# and the model learns to rely on the marks.
_NAMES = [MARKS.index(each) for each in ("figure", "part", "player", "person", "describes")]
_VECTORS = diskcache.Cache(ROOT / ".cache" / "vectors", disk_min_file_size=1 << 20)


class Model(nn.Module):
    def __init__(self, vocabulary, contexts, labels, width=384):
        super().__init__()
        self.meaning, self.word = nn.Linear(width, 96), nn.Embedding(len(vocabulary), 36)
        self.question = nn.Linear(len(contexts) + 1, 20)
        self.gru = nn.GRU(96 + 36 + len(MARKS) + 20, 88, batch_first=True, bidirectional=True)
        self.summary = nn.Linear(4 * 88 + width + 20, 160)
        self.labels = nn.Linear(160, MOST_MEANINGS * len(labels))
        self.roles, self.drop = nn.Linear(2 * 88, len(Roles._fields)), nn.Dropout(0.2)
        nn.init.normal_(self.word.weight, std=0.3)

    def forward(self, vectors, words, marks, question):
        asked, mean = self.question(question), vectors.mean(1)
        own = self.drop(torch.cat([self.meaning(vectors), self.word(words)], 2))
        states, _ = self.gru(
            torch.cat([own, marks, asked[:, None].expand(-1, own.shape[1], -1)], 2)
        )
        summary = torch.cat(
            [self.drop(torch.cat([states.amax(1), states.mean(1), mean], 1)), asked], 1
        )
        scores = self.labels(self.drop(torch.relu(self.summary(summary))))
        return scores.view(len(words), MOST_MEANINGS, -1), self.roles(states)


class Batches:
    """Makes training batches from lines of equal length, so that nothing needs padding."""

    def __init__(self, some):
        counts = Counter(word for each in some for word in each.words)
        self.vocabulary = ["", *(word for word, _ in counts.most_common(_VOCABULARY))]
        self.labels = sorted({label for each in some for label in each.labels})
        situations = map(examples.understanding_at, examples.SITUATIONS)
        self.contexts = sorted({name for each in situations for name in each.reader.contexts})
        # These contexts are never dropped out, since they change what a "no" means.
        self.checks = torch.tensor(
            [name in ("yes_no", "proposal", "paused") for name in self.contexts]
        )
        self._words = {word: n for n, word in enumerate(self.vocabulary)}
        self._vectors, self._rows = {}, {}

    def of(self, some, random):
        """Yields shuffled batches of (vectors, words, marks, contexts, labels, roles)."""
        by_length = defaultdict(list)
        for each in random.sample(some, len(some)):
            by_length[len(each.words)].append(each)
        batches = [g[n : n + _BATCH] for g in by_length.values() for n in range(0, len(g), _BATCH)]
        for batch in random.sample(batches, len(batches)):
            vectors = np.stack([self._vectors_of(each.words) for each in batch])
            columns = zip(*map(self._row, batch), strict=True)
            yield (
                torch.from_numpy(vectors).float(),
                *(torch.from_numpy(np.stack(c)) for c in columns),
            )

    def _vectors_of(self, words):
        if words not in self._vectors:
            if (kept := _VECTORS.get(" ".join(words))) is None:
                kept = _VECTORS[" ".join(words)] = ENCODER.vectors(words)[:-1].astype(np.float16)
            self._vectors[words] = kept
        return self._vectors[words]

    def _row(self, example):
        if example not in self._rows:
            reader = examples.understanding_at(example.situation, example.theme).reader
            marks = [
                [name in each for name in MARKS] for each in reader.learned.marks(example.words)
            ]
            labels = (*example.labels, *[NOBODY] * MOST_MEANINGS)[:MOST_MEANINGS]
            self._rows[example] = (
                np.array([self._words.get(word, 0) for word in example.words]),
                np.array(marks, np.float32),
                np.array([name in reader.contexts for name in self.contexts], np.float32),
                np.array([self.labels.index(each) for each in labels]),
                np.array(example.roles),
            )
        return self._rows[example]


def train(model, batches, some, random):
    """Trains the model, and returns a copy with its weights averaged over the last epoch."""
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    average = torch.optim.swa_utils.AveragedModel(model)
    for epoch in range(_EPOCHS):
        moved = [examples.elsewhere(e, random) if random.random() < 0.5 else e for e in some]
        done, losses = 0, []
        for vectors, words, marks, contexts, labels, roles in batches.of(moved, random):
            done += len(words)
            progress = (epoch + done / len(some)) / _EPOCHS
            optimiser.param_groups[0]["lr"] = 4e-3 * min(progress * 25, 1.04 - progress)
            scores, role_scores = model(
                *_with_dropout(vectors, words, marks, contexts, batches.checks)
            )
            loss = functional.cross_entropy(scores[:, 0], labels[:, 0], label_smoothing=0.02)
            loss += functional.cross_entropy(scores[:, 1:].transpose(1, 2), labels[:, 1:])
            loss += 2 * functional.cross_entropy(role_scores.transpose(1, 2), roles)
            optimiser.zero_grad()
            (loss * len(words) / _BATCH).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            losses.append(loss.item())
            if epoch == _EPOCHS - 1:
                average.update_parameters(model)
        click.echo(f"Pass {epoch + 1} of {_EPOCHS}: loss {np.mean(losses):.3f}")
    return average.module.eval()


def _with_dropout(vectors, words, marks, contexts, checks):
    has_vectors = (torch.rand(len(words), 1) > _WITHOUT_VECTORS).float()
    is_a_name = marks[:, :, _NAMES].amax(2) > 0
    known = torch.rand(words.shape) > torch.where(is_a_name, _WITHOUT_A_NAME, _WITHOUT_A_WORD)
    question = torch.cat(
        [contexts * ((torch.rand(contexts.shape) > _WITHOUT_A_CONTEXT) | checks), has_vectors], 1
    )
    return vectors * has_vectors[:, :, None], words * known, marks, question


@torch.no_grad()
def temperature(model, batches, unseen, has_vectors):
    """Fits the softmax temperature, so that what the model calls 90% likely is right that often."""
    scores, labels = [], []
    for vectors, words, marks, contexts, meant, _ in batches.of(unseen, Random(0)):
        question = functional.pad(contexts, (0, 1), value=has_vectors)
        scores.append(model(vectors * has_vectors, words, marks, question)[0][:, 0])
        labels.append(meant[:, 0])
    scores, labels = torch.cat(scores), torch.cat(labels)
    best = min(np.arange(0.5, 2, 0.05), key=lambda t: functional.cross_entropy(scores / t, labels))
    right = (scores.argmax(1) == labels).float().mean()
    how = "with" if has_vectors else "without"
    click.echo(
        f"Held-out lines, {how} the sentence model: {right:.1%} right, temperature {best:.2f}"
    )
    return best


@click.command(help=__doc__)
def main():
    torch.manual_seed(0)
    random, lines, unseen = Random(0), [], []
    for path in examples.BATCHES:
        batch = list(examples.written([path]))
        if batch[_SMALL_FILE:]:
            unseen += batch[::_HELD_OUT_EVERY]
            del batch[::_HELD_OUT_EVERY]
        lines += batch * (1 if batch[_SMALL_FILE:] else _TIMES_FOR_A_SMALL_FILE)
    some = [*lines, *examples.made_from(lines)]
    click.echo(f"{len(lines):,} written lines, and {len(some) - len(lines):,} made from them")
    batches = Batches([*some, *unseen])
    model = train(
        Model(batches.vocabulary, batches.contexts, batches.labels), batches, some, random
    )
    np.savez_compressed(
        WEIGHTS,
        **{name: each.numpy().astype(np.float16) for name, each in model.state_dict().items()},
        heat=np.array([temperature(model, batches, unseen, has_vectors) for has_vectors in (0, 1)]),
        labels=batches.labels,
        contexts=batches.contexts,
        marks=MARKS,
        vocabulary=batches.vocabulary,
        fitted_to=digest_of_the_examples(),
    )


if __name__ == "__main__":
    main()
