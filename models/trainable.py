"""The understanding model in PyTorch, its batches and its file, for the scripts that train it.

`voice_games/understanding/network.py` runs the same layers without PyTorch.
"""

from collections import defaultdict

import diskcache
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from corpus.assets import ROOT
from corpus.world import ENCODER
from models import examples
from models.staleness import digests_of_the_examples
from voice_games.understanding.learned import MARKS
from voice_games.understanding.network import WEIGHTS
from voice_games.understanding.reading import MOST_MEANINGS, NOBODY, Roles

BATCH = 128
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

    def __init__(self, vocabulary, contexts, labels):
        self.vocabulary, self.contexts, self.labels = vocabulary, contexts, labels
        self._words = {word: n for n, word in enumerate(self.vocabulary)}
        self._vectors, self._rows = {}, {}

    def of(self, some, random):
        """Yields shuffled batches of (vectors, words, marks, contexts, labels, roles)."""
        by_length = defaultdict(list)
        for each in random.sample(some, len(some)):
            by_length[len(each.words)].append(each)
        batches = [g[n : n + BATCH] for g in by_length.values() for n in range(0, len(g), BATCH)]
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


def scores_of(model, batch, has_vectors):
    """Runs the model. `has_vectors` is 1 or 0 for each line: with the sentence model or not."""
    vectors, words, marks, contexts, *_ = batch
    question = torch.cat([contexts, has_vectors[:, None]], 1)
    return model(vectors * has_vectors[:, None, None], words, marks, question)


def labelling_loss(scores, role_scores, labels, roles):
    """Returns how far the model's scores are from the lines' labels and their words' roles."""
    first = functional.cross_entropy(scores[:, 0], labels[:, 0], label_smoothing=0.02)
    later = functional.cross_entropy(scores[:, 1:].transpose(1, 2), labels[:, 1:])
    return first + later + 2 * functional.cross_entropy(role_scores.transpose(1, 2), roles)


def save(model, batches, temperatures):
    np.savez_compressed(
        WEIGHTS,
        **{name: each.numpy().astype(np.float16) for name, each in model.state_dict().items()},
        heat=np.array(temperatures),
        labels=batches.labels,
        contexts=batches.contexts,
        marks=MARKS,
        vocabulary=batches.vocabulary,
        **digests_of_the_examples(),
    )
