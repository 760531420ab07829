"""Fits `scorer.json`. Run it after changing the vocabulary, the features or the listening.

    .venv/bin/python -m models.fit_scorer SPEECH_FOLDER

It refits the stale tables for answers and for waking. A change to the listening makes none stale,
so add `--all` after one. It prints each set's results, cross-validated by speaker.
"""

import json
import os
import re
from collections import Counter
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from zlib import crc32

import click

# Limits numpy to one thread, as the host does. This must come before numpy is imported.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

from corpus import assets
from corpus.recordings import Recordings
from corpus.world import covers
from models import cases, hearing, lessons
from models.softmax import fitted
from models.staleness import fingerprints
from voice_games.deciding import second_features, voice_features, waking
from voice_games.deciding.scorer import WEIGHTS, Scorer

_FOLDS = 5
# For each table: the number of hidden units, and the L2 penalty on its weights.
_SHAPES = {
    "vosk": (24, 12.0),
    "pocketsphinx": (4, 15.0),
    "second listen": (16, 18.0),
    "own voice": (6, 4.0),
}
_WAKING_SHAPE = 0, 1.0
# pocketsphinx is fitted on every ninth case, since it is slower and gives less evidence.
_STRIDES = {"vosk": 1, "pocketsphinx": 9}


@dataclass
class Example:
    take: hearing.Take
    # Each of these lists has one entry for each candidate meaning.
    features: list
    right: list
    odds: list = ()
    evidence: list = ()

    @property
    def best(self):
        """The probability of the likeliest meaning."""
        return max(self.odds, default=0) / (1 + sum(self.odds))


def answer_example(take, evidence):
    meant = take.case.expected
    right = [bool(meant) and covers(meant, str(each.candidate.meaning)) for each in evidence]
    return Example(take, [each.features for each in evidence], right, evidence=evidence)


def waking_example(take, features):
    return Example(take, [features], [bool(take.case.expected)])


def cross_validated(examples, shape):
    """Sets each example's odds from a fit without its speaker. Returns a scorer fitted on all."""

    def fold(example):
        return crc32(example.take.case.speaker.encode()) % _FOLDS

    def fit(some):
        return fitted([(e.features, e.right, e.take.case.weight) for e in some], *shape)

    for number in set(map(fold, examples)):
        scorer = fit(each for each in examples if fold(each) != number)
        for each in (each for each in examples if fold(each) == number):
            each.odds = [scorer.odds(features) for features in each.features]
    return asdict(fit(examples))


def fit_answers(recordings, tables):
    """Fits the tables for answers into `tables`. Returns each table's examples."""
    all_cases, found = cases.answers(recordings), {}
    for name, stride in _STRIDES.items():
        takes = hearing.first_listens(all_cases[::stride], name)
        found[name] = [answer_example(take, take.evidence) for take in takes]
        tables[name] = cross_validated(found[name], _SHAPES[name])
    # Confident first listens are included too, since in play the game's clues can lower the odds.
    found["second listen"] = _heard_twice([each for name in _STRIDES for each in found[name]])
    tables["second listen"] = cross_validated(found["second listen"], _SHAPES["second listen"])
    found["own voice"] = _with_lessons(recordings, found["second listen"], tables)
    tables["own voice"] = cross_validated(found["own voice"], _SHAPES["own voice"])
    return found


def _heard_twice(examples):
    """Runs the second listen on the examples that are short enough, and returns new examples."""
    short = [each for each in examples if each.take.is_short]
    hearing.second_listens([each.take for each in short], [each.odds for each in short])
    return [
        answer_example(
            t,
            second_features.second_listen(
                t.listening.understanding, t.transcript, t.evidence, e.odds
            ),
        )
        for e in short
        for t in [e.take]
    ]


def _with_lessons(recordings, ordinary, tables):
    """Returns the examples for the "own voice" table. `ordinary` are the second listen's."""
    evenings = cases.evenings(recordings)
    in_ice_cream = _evenings_heard(evenings, tables)
    as_numbers = _evenings_heard([cases.as_numbers(each) for each in evenings], tables)
    trials = [
        *(trial for each in in_ice_cream for trial in lessons.with_her_own_words(each)),
        *(trial for each in as_numbers for trial in lessons.with_the_true_words(each)),
        *lessons.with_no_such_lesson(ordinary, in_ice_cream),
    ]
    return [
        answer_example(
            replace(e.take, case=replace(e.take.case, expected=trial.expected, group=trial.kind)),
            voice_features.own_voice(
                e.take.listening.understanding, e.evidence, e.odds, trial.taught
            ),
        )
        for trial in trials
        for e in [trial.example]
    ]


def _evenings_heard(evenings, tables):
    """Returns each evening's examples: each clip's loudest utterance, with two listens' odds."""

    def scored(examples, table):
        for each in examples:
            each.odds = [Scorer(**tables[table]).odds(features) for features in each.features]
        return examples

    takes = hearing.first_listens([case for each in evenings for case in each], "vosk")
    takes.sort(key=lambda take: take.transcript.acoustics.over_background_db)
    first = [
        answer_example(t, t.evidence) for t in {id(take.case): take for take in takes}.values()
    ]
    second = scored(_heard_twice(scored(first, "vosk")), "second listen")
    by_case = {id(each.take.case): each for each in second}
    heard = ([by_case[id(case)] for case in each if id(case) in by_case] for each in evenings)
    return [each for each in heard if each]


def fit_waking(recordings, tables):
    all_cases, found = cases.waking(recordings), {}
    for name, stride in _STRIDES.items():
        takes = [
            t for t in hearing.first_listens(all_cases[::stride], name) if t.transcript.rematch
        ]
        found[f"{name} waking"] = examples = [
            waking_example(
                take, waking.first_listen(take.listening.understanding.wake_phrase, take.transcript)
            )
            for take in takes
        ]
        tables[f"{name} waking"] = cross_validated(examples, _WAKING_SHAPE)
    first = [each for examples in found.values() for each in examples if each.take.is_short]
    takes = [each.take for each in first]
    hearing.second_listens(takes, [[1] * len(take.evidence) for take in takes])
    found["second listen waking"] = examples = [
        waking_example(
            t, waking.second_listen(t.listening.understanding.wake_phrase, t.transcript, e.odds[0])
        )
        for e in first
        for t in [e.take]
    ]
    tables["second listen waking"] = cross_validated(examples, _WAKING_SHAPE)
    return found


def report(found):
    for table, examples in found.items():
        click.echo(f"\n{table}: utterances, then right / wrong among those at 0.5 and at 0.8")
        tally = Counter()
        for each in examples:
            name = each.take.case.group
            right = bool(each.odds) and each.right[each.odds.index(max(each.odds))]
            tally.update([name, *((name, cut, right) for cut in (0.5, 0.8) if each.best >= cut)])
        for name in dict.fromkeys(each.take.case.group for each in examples):
            cells = (
                f"{tally[name, cut, True]:5} /{tally[name, cut, False]:3}" for cut in (0.5, 0.8)
            )
            click.echo(f"  {name:30}{tally[name]:5}{''.join(cells)}")


def write(tables):
    text = json.dumps({"fitted_to": fingerprints(), "tables": tables}, indent=1)
    # Keep each unit's weights on one line.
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
            report(fit(recordings, tables))
    write(tables)


if __name__ == "__main__":
    main()
