"""Fits `understanding.npz` afresh, from `lines/`, `clauses.yaml` and the prompts' templates.

    .venv/bin/pip install -e '.[fit]'
    .venv/bin/python -m models.fit_understanding

For a few lines in `known-faults.tsv`, `teach_understanding.py` is quicker and disturbs less.
"""

import os
from collections import Counter
from random import Random

import click

# Limits numpy to one thread, as the host does. This must come before numpy is imported.
os.environ.update(OPENBLAS_NUM_THREADS="1")

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from models import examples
from models.trainable import BATCH, Batches, Model, labelling_loss, save, scores_of
from voice_games.understanding.learned import MARKS

_VOCABULARY, _EPOCHS = 2600, 17
# One written line in this many is held out, to calibrate the model's confidence.
_HELD_OUT_EVERY = 30
# A small file of lines mends known faults, so none of it is held out, and it is repeated.
_SMALL_FILE, _TIMES_FOR_A_SMALL_FILE = 300, 4
# Dropout rates for the sentence model's vectors, a word, a name and a context.
_WITHOUT_VECTORS, _WITHOUT_A_WORD, _WITHOUT_A_NAME, _WITHOUT_A_CONTEXT = 0.25, 0.04, 0.35, 0.15
# The marks of names. Names differ between families, so their embeddings are dropped out more often,
# and the model learns to rely on the marks.
_NAMES = [MARKS.index(each) for each in ("figure", "part", "player", "person", "describes")]


def _batches_for(some):
    counts = Counter(word for each in some for word in each.words)
    situations = map(examples.understanding_at, examples.SITUATIONS)
    return Batches(
        vocabulary=["", *(word for word, _ in counts.most_common(_VOCABULARY))],
        contexts=sorted({name for each in situations for name in each.reader.contexts}),
        labels=sorted({label for each in some for label in each.labels}),
    )


def train(model, batches, some, random):
    """Trains the model, and returns a copy with its weights averaged over the last epoch."""
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    average = torch.optim.swa_utils.AveragedModel(model)
    # These contexts are never dropped out, since they change what a "no" means.
    checks = torch.tensor([name in ("yes_no", "proposal", "paused") for name in batches.contexts])
    for epoch in range(_EPOCHS):
        moved = examples.half_elsewhere(some, random)
        done, losses = 0, []
        for vectors, words, marks, contexts, labels, roles in batches.of(moved, random):
            done += len(words)
            progress = (epoch + done / len(some)) / _EPOCHS
            optimiser.param_groups[0]["lr"] = 4e-3 * min(progress * 25, 1.04 - progress)
            scores = model(*_with_dropout(vectors, words, marks, contexts, checks))
            loss = labelling_loss(*scores, labels, roles)
            optimiser.zero_grad()
            (loss * len(words) / BATCH).backward()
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
    for batch in batches.of(unseen, Random(0)):
        *_, meant, _ = batch
        scores.append(scores_of(model, batch, has_vectors * torch.ones(len(meant)))[0][:, 0])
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
    batches = _batches_for([*some, *unseen])
    model = train(
        Model(batches.vocabulary, batches.contexts, batches.labels), batches, some, random
    )
    save(
        model, batches, [temperature(model, batches, unseen, has_vectors) for has_vectors in (0, 1)]
    )


if __name__ == "__main__":
    main()
