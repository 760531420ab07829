"""Fits `scorer.json`. Run it after changing the vocabulary, the features or the listening.

    .venv/bin/python -m models.fit_scorer SPEECH_FOLDER

It fits the tables for answers and for waking, where they are stale. It prints how each set fares,
cross-validated: nobody is scored by weights that have heard them.
"""

import json
import os
import re
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from zlib import crc32

import click

# As the program itself does, before numpy is loaded.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

from corpus import assets
from corpus.recordings import Recordings
from corpus.world import covers
from models import cases, hearing
from models.softmax import fitted
from models.staleness import fingerprints
from voice_games.deciding import second_features, waking
from voice_games.deciding.scorer import WEIGHTS

_FOLDS = 5
# Hidden units, and the penalty on large weights.
_SHAPES = {"vosk": (24, 12.0), "pocketsphinx": (4, 15.0), "second listen": (16, 18.0)}
_WAKING_SHAPE = 0, 1.0
# It is slower, and has less to tell.
_STRIDES = {"vosk": 1, "pocketsphinx": 7}
# Play never listens again to what is surer than this.
_SURE = 0.97


@dataclass
class Example:
    take: hearing.Take
    # For each meaning.
    features: list
    right: list
    odds: list = ()

    @property
    def best(self):
        return max(self.odds, default=0) / (1 + sum(self.odds))


def of_an_answer(take, evidence):
    meant = take.case.expected
    right = [bool(meant) and covers(meant, str(each.candidate.meaning)) for each in evidence]
    return Example(take, [each.features for each in evidence], right)


def of_a_call(take, features):
    return Example(take, [features], [bool(take.case.expected)])


def cross_validated(examples, shape):
    """Gives each example its odds by the others' speakers, and returns the scorer of them all."""

    def fold(example):
        return crc32(example.take.case.speaker.encode()) % _FOLDS

    def fit(some):
        return fitted([(e.features, e.right, e.take.case.weight) for e in some], *shape)

    for number in set(map(fold, examples)):
        scorer = fit(each for each in examples if fold(each) != number)
        for each in (each for each in examples if fold(each) == number):
            each.odds = [scorer.odds(features) for features in each.features]
    return asdict(fit(examples))


def fit_answers(all_cases, tables):
    """Returns the examples of each table."""
    found = {}
    for name, stride in _STRIDES.items():
        takes = hearing.first_listens(all_cases[::stride], name)
        found[name] = [of_an_answer(take, take.evidence) for take in takes]
        tables[name] = cross_validated(found[name], _SHAPES[name])
    unsure = [e for name in _STRIDES for e in found[name] if e.best < _SURE and e.take.is_short]
    hearing.second_listens([each.take for each in unsure])
    found["second listen"] = [
        of_an_answer(
            t,
            second_features.second_listen(t.listening.words, t.transcript, t.evidence, e.odds, ()),
        )
        for e in unsure
        for t in [e.take]
    ]
    tables["second listen"] = cross_validated(found["second listen"], _SHAPES["second listen"])
    return found


def fit_waking(all_cases, tables):
    found = {}
    for name, stride in _STRIDES.items():
        takes = [
            t for t in hearing.first_listens(all_cases[::stride], name) if t.transcript.rematch
        ]
        found[f"{name} waking"] = examples = [
            of_a_call(take, waking.first_listen(take.listening.words.wake_phrase, take.transcript))
            for take in takes
        ]
        tables[f"{name} waking"] = cross_validated(examples, _WAKING_SHAPE)
    first = [each for examples in found.values() for each in examples if each.take.is_short]
    hearing.second_listens([each.take for each in first])
    found["second listen waking"] = examples = [
        of_a_call(t, waking.second_listen(t.listening.words.wake_phrase, t.transcript, e.odds[0]))
        for e in first
        for t in [e.take]
    ]
    tables["second listen waking"] = cross_validated(examples, _WAKING_SHAPE)
    return found


def report(sets, found):
    names = {id(case): name for name, some in sets.items() for case in some}
    for table, examples in found.items():
        click.echo(f"\n{table}: utterances, then right / wrong among those at 0.5 and at 0.8")
        tally = Counter()
        for each in examples:
            name = names[id(each.take.case)]
            right = bool(each.odds) and each.right[each.odds.index(max(each.odds))]
            tally.update([name, *((name, cut, right) for cut in (0.5, 0.8) if each.best >= cut)])
        for name in filter(tally.get, sets):
            cells = (
                f"{tally[name, cut, True]:5} /{tally[name, cut, False]:3}" for cut in (0.5, 0.8)
            )
            click.echo(f"  {name:30}{tally[name]:5}{''.join(cells)}")


def write(tables):
    text = json.dumps({"fitted_to": fingerprints(), "tables": tables}, indent=1)
    # A line for each unit.
    WEIGHTS.write_text(re.sub(r"\[[^][]*\]", lambda row: " ".join(row[0].split()), text) + "\n")


@click.command(help=__doc__)
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--all", "everything", is_flag=True, help="Fit those that aren't stale, too.")
def main(speech, everything):
    assets.fetch(assets.VOICES)
    recordings, before = Recordings(speech, "fit"), json.loads(WEIGHTS.read_text())
    tables, parts = before["tables"], {"answers": fit_answers, "waking": fit_waking}
    for name, fit in parts.items():
        if everything or before["fitted_to"].get(name) != fingerprints()[name]:
            sets = getattr(cases, name)(recordings)
            report(sets, fit([case for some in sets.values() for case in some], tables))
    write(tables)


if __name__ == "__main__":
    main()
