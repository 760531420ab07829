"""Fits `scorer.json`. Run it after changing the vocabulary, the evidence or the listening.

    .venv/bin/python -m models.fit_scorer SPEECH_FOLDER

It hears every case through the pipeline of live play, which takes about half an hour.
"""

import json
import os
import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import click

# As the program itself does, before numpy is loaded.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from corpus import assets
from corpus.listeners import in_parallel, pipeline
from corpus.recordings import Recordings
from corpus.speakers import RATE
from models import fitting_cases
from voice_games.core.intent import Heard
from voice_games.language.scorer import WEIGHTS
from voice_games.listening.clips import hear_samples

_HIDDEN_UNITS = 10
# The penalty on large weights.
_CAUTION = 12.0
_SPARE_EARS_STRIDE = 5


@dataclass
class Recorder:
    """Keeps the transcripts and decides nothing, so that old weights can't shape the new."""

    listening: object
    transcripts: list = field(default_factory=list)

    def __getattr__(self, name):
        return getattr(self.listening, name)

    def may_be_whole(self, narrow):
        return False

    def judge(self, transcript):
        self.transcripts.append(transcript)
        return Heard(""), "doubtful"


def transcripts(recogniser, case):
    recorder = Recorder(case.listening)
    hear_samples(pipeline(recogniser), recorder, case.sound(), RATE)
    return recorder.transcripts


def about_answers(case, transcript):
    candidates = case.listening.speech_judge.witness.candidates(transcript)
    return [(each.signs, str(each.intent) == case.expected) for each in candidates] * case.weight


def about_waking(case, transcript):
    wake_phrase = case.listening.wake_phrase
    return [(wake_phrase.signs(transcript), bool(case.expected))] if transcript.rematch else []


def fitted(examples, hidden_units):
    """As `Scorer` takes it, with the scaling folded into the first layer."""
    names = list(examples[0][0])
    signs = np.array([[each[name] for name in names] for each, _ in examples], float)
    scaler, truths = StandardScaler().fit(signs), [truth for _, truth in examples]
    if hidden_units:
        model = MLPClassifier(
            hidden_units, "tanh", solver="lbfgs", alpha=_CAUTION, max_iter=2000, random_state=0
        ).fit(scaler.transform(signs), truths)
        weights, biases = list(model.coefs_), list(model.intercepts_)
    else:
        model = LogisticRegression().fit(scaler.transform(signs), truths)
        weights, biases = [model.coef_.T], [model.intercept_]
    weights[0] = weights[0] / scaler.scale_[:, None]
    biases[0] = biases[0] - scaler.mean_ @ weights[0]
    layers = [np.vstack((b, w)).T.round(4).tolist() for w, b in zip(weights, biases, strict=True)]
    return {"signs": names, "layers": layers}


def table(recogniser, cases, about, hidden_units=0):
    heard = in_parallel(partial(transcripts, recogniser), cases)
    pairs = ((case, each) for case, some in zip(cases, heard, strict=True) for each in some)
    return fitted([example for pair in pairs for example in about(*pair)], hidden_units)


def write(tables):
    text = json.dumps(tables, indent=1)
    # A line for each unit.
    WEIGHTS.write_text(re.sub(r"\[[^][]*\]", lambda row: " ".join(row[0].split()), text) + "\n")


@click.command(help=__doc__)
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(speech):
    assets.fetch()
    recordings = Recordings(speech, "fit")
    answers, waking = fitting_cases.answers(recordings), fitting_cases.waking(recordings)
    tables = {
        "vosk": {
            "answers": table("vosk", answers, about_answers, _HIDDEN_UNITS),
            "waking": table("vosk", waking, about_waking),
        },
        # It is slower, and has less to tell.
        "pocketsphinx": {
            "answers": table("pocketsphinx", answers[::_SPARE_EARS_STRIDE], about_answers),
            "waking": table("pocketsphinx", waking[::_SPARE_EARS_STRIDE], about_waking),
        },
    }
    write(tables)


if __name__ == "__main__":
    main()
