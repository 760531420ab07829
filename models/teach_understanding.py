"""Teaches `understanding.npz` the new lines of `known-faults.tsv`, and changes little else.

    .venv/bin/pip install -e '.[fit]'
    .venv/bin/python -m models.teach_understanding

A fresh fit lands on slightly different weights, which tips unrelated borderline lines. So this
fine-tunes the present weights, while holding their output on the other examples where it was
(self-distillation).
"""

import os
from copy import deepcopy
from itertools import chain, count, islice
from random import Random

import click

# Limits numpy to one thread, as the host does. This must come before numpy is imported.
os.environ.update(OPENBLAS_NUM_THREADS="1")

import numpy as np
import torch
from torch.nn import functional

from models import examples
from models.staleness import KNOWN_FAULTS, digests_of_the_examples
from models.trainable import Batches, Model, labelling_loss, save, scores_of
from voice_games.understanding.network import WEIGHTS
from voice_games.understanding.reading import MOST_MEANINGS

_STEPS, _LEARNING_RATE = 900, 5e-4
# A line is taught if the model gives its first label less than this probability.
_KNOWN = 0.8
_VARIATIONS_A_LINE = 12
# How many composed examples are held in place, beside all the written lines.
_COMPOSED_ANCHORS = 8000
# The weight of the lines being taught in the loss, where the anchors' is 1.
_TEACHING = 0.02
# A new label starts with this score, so that it takes nothing from the others.
_UNLIKELY = -5.0


def _present_model(stored, lines):
    """Loads the weights, with room for the new words and labels of `lines`.

    A new word starts as the unknown word, so the model's output is the same as before.
    """
    vocabulary, contexts, labels = (
        stored[key].tolist() for key in ("vocabulary", "contexts", "labels")
    )
    new_words = sorted({word for each in lines for word in each.words} - {*vocabulary})
    new_labels = sorted({label for each in lines for label in each.labels} - {*labels})
    batches = Batches(vocabulary + new_words, contexts, labels + new_labels)
    model = Model(batches.vocabulary, contexts, batches.labels)
    weights = {name: torch.tensor(stored[name]).float() for name in model.state_dict()}
    words = weights["word.weight"]
    weights["word.weight"] = torch.cat([words, words[:1].expand(len(new_words), -1)])
    for name, start in (("labels.weight", 0.0), ("labels.bias", _UNLIKELY)):
        rows = weights[name].view(MOST_MEANINGS, len(labels), -1)
        grown = functional.pad(rows, (0, 0, 0, len(new_labels)), value=start)
        weights[name] = grown.flatten(0, 1).squeeze(1)
    model.load_state_dict(weights)
    return model.eval(), batches


@torch.no_grad()
def _probability(model, batches, line):
    """Returns the probability that the model gives to the line's first label."""
    (batch,) = batches.of([line], Random(0))
    scores, _ = scores_of(model, batch, torch.ones(1))
    return scores[0, 0].softmax(0)[batches.labels.index(line.labels[0])].item()


def _endless(batches, some, random):
    """Yields batches for ever, each with which of its lines get the sentence model's vectors."""
    for _ in count():
        for batch in batches.of(examples.half_elsewhere(some, random), random):
            yield batch, (torch.rand(len(batch[0])) < 0.6).float()


def _drift(scores, earlier):
    """Returns the mean KL divergence of `scores` from `earlier`, over lines and places."""
    each = functional.kl_div(
        scores.log_softmax(-1), earlier.log_softmax(-1), reduction="none", log_target=True
    )
    return each.sum(-1).mean()


def _teach(model, batches, lessons, anchors, random):
    before, optimiser = deepcopy(model), torch.optim.Adam(model.parameters())
    both = zip(*(_endless(batches, some, random) for some in (lessons, anchors)), strict=True)
    for step, (lesson, anchor) in enumerate(islice(both, _STEPS)):
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(step / 30, 1 - step / _STEPS)
        with torch.no_grad():
            earlier = scores_of(before, *anchor)
        loss = sum(map(_drift, scores_of(model, *anchor), earlier))
        loss += _TEACHING * labelling_loss(*scores_of(model, *lesson), *lesson[0][-2:])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()


@click.command(help=__doc__)
def main():
    torch.manual_seed(0)
    random, stored = Random(0), dict(np.load(WEIGHTS))
    if stored["fitted_to"] != digests_of_the_examples()["fitted_to"]:
        raise click.ClickException(
            "the other lines or the clauses have changed: run python -m models.fit_understanding"
        )
    faults = list(examples.written([KNOWN_FAULTS]))
    model, batches = _present_model(stored, faults)
    if new := [each for each in faults if _probability(model, batches, each) < _KNOWN]:
        written = list(examples.written())
        made = examples.made_from(written)
        new_labels = {*batches.labels} - {*stored["labels"]}
        lessons = [
            *new * _VARIATIONS_A_LINE,
            *examples.variations(new * _VARIATIONS_A_LINE, random),
            *(each for each in made if new_labels.issuperset(each.labels)),
        ]
        others = chain(written, random.sample(made, _COMPOSED_ANCHORS))
        anchors = [e for e in others if e not in new and {*e.labels} <= {*stored["labels"]}]
        _teach(model, batches, lessons, anchors, random)
    for each in new:
        click.echo(f"{_probability(model, batches, each):4.0%}  {' '.join(each.words)}")
    save(model, batches, stored["heat"])


if __name__ == "__main__":
    main()
