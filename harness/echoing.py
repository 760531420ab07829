"""A narrator, its echo and a player, mixed sample by sample and heard as live play hears them."""

from dataclasses import replace

import numpy as np
import soxr

from corpus import acoustics
from corpus.speakers import RATE
from voice_games.core.hearing import Clues
from voice_games.listening.duplex import Duplex

BLOCK = 480
# What a sound server's buffers add.
_DELAY = RATE // 10


def echo_of(played, response, decibels, slip_at=None):
    """An underrun at `slip_at` seconds makes it 20 ms later from then on."""
    echo = acoustics.through(np.pad(played, (_DELAY, 0))[: len(played)], response)
    echo *= np.float32(10 ** (decibels / 20) * played.std() / echo.std())
    if slip_at is not None:
        echo = np.insert(echo, round(slip_at * RATE), np.zeros(RATE // 50))[: len(played)]
    return echo


def through_a_cheap_speaker(played):
    """It distorts, and its clock runs 60 parts in a million off the microphone's."""
    squashed = np.tanh(2 * played)
    squashed *= played.std() / squashed.std()
    return np.resize(soxr.resample(squashed, RATE, RATE * (1 + 60e-6)), len(played))


def overheard(pipeline, expectation, played, microphone, interrupt="auto"):
    """(seconds, Heard) for all that would interrupt the host as it reads out its rules."""
    duplex, found = Duplex(pipeline, interrupt), []
    colours = tuple(expectation.understanding.short_answers)
    pipeline.expect(replace(expectation, clues=Clues(colours, over="talk")))
    for at in range(0, len(played), BLOCK):
        heard = duplex.hear(microphone[at : at + BLOCK], played[at : at + BLOCK], voiced=True)
        found += [(at / RATE, each) for each in heard if each.decision != "ignore"]
    return found
