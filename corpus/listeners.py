"""Runs a job on many clips, on every core, each with a pipeline of its own."""

import multiprocessing
from functools import cache

from tqdm import tqdm

from corpus.assets import VOSK
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.sphinx import SphinxRecogniser
from voice_games.recognition.vosk import VoskRecogniser

# Worker processes inherit this, since a Case can't be pickled.
_work = []


@cache
def pipeline(recogniser="vosk"):
    return Pipeline(VoskRecogniser(VOSK) if recogniser == "vosk" else SphinxRecogniser())


def in_parallel(job, cases, at_a_time=20):
    _work[:] = job, cases
    # Changing the question costs as much as hearing a word.
    order = sorted(range(len(cases)), key=lambda index: id(cases[index].listening))
    with multiprocessing.get_context("fork").Pool() as pool:
        done = tqdm(pool.imap(_do, order, at_a_time), total=len(order), disable=None, leave=False)
        results = dict(zip(order, done, strict=True))
    return [results[index] for index in range(len(cases))]


def _do(index):
    job, cases = _work
    return job(cases[index])
