"""Provides each process's recognisers and pipeline, and runs a job on many cases in parallel."""

import multiprocessing
from functools import cache

from tqdm import tqdm

from corpus.assets import MOONSHINE, VOSK
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.moonshine.listener import MoonshineListener
from voice_games.recognition.sphinx import SphinxRecogniser
from voice_games.recognition.vosk import VoskRecogniser

# The job and its cases. Forked workers inherit this list, since a `Case` can't be pickled.
_work = []


@cache
def first_listener(name="vosk"):
    return VoskRecogniser(VOSK) if name == "vosk" else SphinxRecogniser()


@cache
def second_listener():
    """The Moonshine listener, with a long timeout so that a busy machine can't change results."""
    listener = MoonshineListener(MOONSHINE, patience=120)
    listener.load()
    return listener


@cache
def pipeline(recogniser="vosk", listens=2):
    return Pipeline(first_listener(recogniser), second_listener() if listens == 2 else None)


def in_parallel(job, cases, at_a_time=20):
    _work[:] = job, cases
    # Group the cases by question, since changing the question costs as much as hearing a word.
    order = sorted(range(len(cases)), key=lambda index: id(cases[index].listening.understanding))
    with multiprocessing.get_context("fork").Pool(initializer=_start_afresh) as pool:
        done = tqdm(pool.imap(_do, order, at_a_time), total=len(order), disable=None, leave=False)
        results = dict(zip(order, done, strict=True))
    return [results[index] for index in range(len(cases))]


def _start_afresh():
    """Drops a fork's inherited second listener, whose process answers only the parent process."""
    second_listener.cache_clear()
    pipeline.cache_clear()


def _do(index):
    job, cases = _work
    return job(cases[index])
