"""Simulates the narrator's echo, and runs it through the same listening code as live play."""

from dataclasses import replace

import numpy as np
import soxr

from corpus import acoustics
from corpus.speakers import RATE
from voice_games.core.hearing import Clues
from voice_games.listening.duplex import Duplex

BLOCK = 480
# The delay that a sound server's buffers add to the echo, in samples.
_DELAY = RATE // 10
_STALL = 12 * BLOCK
# The silence after a question: a second and a half.
_WAIT = 50 * BLOCK
# A quiet room's noise: 55 dB below full scale.
_HISS = 0.0018


def echo_of(played, response, decibels, slip_at=None):
    """Returns the echo of `played` in a room, at `decibels` relative to `played`.

    With `slip_at`, a buffer underrun at that many seconds delays the rest of the echo by 20 ms.
    """
    echo = acoustics.through(np.pad(played, (_DELAY, 0))[: len(played)], response)
    echo *= np.float32(10 ** (decibels / 20) * played.std() / echo.std())
    if slip_at is not None:
        echo = np.insert(echo, round(slip_at * RATE), np.zeros(RATE // 50))[: len(played)]
    return echo


def through_a_cheap_speaker(played):
    """Distorts the sound, and resamples it as by a clock that is 60 parts in a million off."""
    squashed = np.tanh(2 * played)
    squashed *= played.std() / squashed.std()
    return np.resize(soxr.resample(squashed, RATE, RATE * (1 + 60e-6)), len(played))


def overheard(pipeline, expectation, played, microphone, interrupt="auto", stalls=()):
    """Returns (seconds, Heard) for everything that would interrupt the host's narration.

    `played` is what the speaker plays, and `microphone` is what is picked up meanwhile. At each of
    the seconds in `stalls`, the speaker runs dry for a moment while the microphone goes on.
    """
    duplex, found = Duplex(pipeline, interrupt), []
    colours = tuple(expectation.understanding.short_answers)
    pipeline.expect(replace(expectation, clues=Clues(colours, over="talk")))
    stalled_blocks = {round(seconds * RATE / BLOCK) for seconds in stalls}
    for at in range(0, len(played), BLOCK):
        if at // BLOCK in stalled_blocks:
            duplex.hear(np.zeros(_STALL, np.float32), played[:0], voiced=False)
        heard = duplex.hear(microphone[at : at + BLOCK], played[at : at + BLOCK], voiced=True)
        found += [(at / RATE, each) for each in heard if each.decision != "ignore"]
    return found


def around_an_answer(pipeline, expectation, question, answer, room, slip):
    """Returns all that is heard while the host asks, a player answers, and the host asks again.

    While the player speaks, the echo's delay changes by `slip` seconds.
    """
    turn = np.pad(question, (0, len(answer) + RATE))
    turn = np.pad(turn, (0, -len(turn) % BLOCK))
    played = np.concatenate((turn, np.pad(question, (0, _WAIT))))
    microphone, answered_at = echo_of(played, room, -12), len(question) + RATE // 2
    microphone[answered_at:] = np.roll(microphone[answered_at:], round(slip * RATE))
    microphone[answered_at:][: len(answer)] += answer
    microphone += np.random.default_rng(0).normal(0, _HISS, len(played)).astype(np.float32)
    duplex, found = Duplex(pipeline, "auto"), []
    pipeline.expect(expectation)
    for at in range(0, len(played), BLOCK):
        is_asking = at % len(turn) < len(question)
        found += duplex.hear(microphone[at : at + BLOCK], played[at : at + BLOCK], is_asking)
    return found


def between_questions(pipeline, expectation, question, room, behind, times):
    """Returns all that is taken or queried while the host asks `question` again and again.

    Nobody answers. `behind` is the room's other sound, which is made 3 dB quieter than the echo.
    """
    turn = np.pad(question, (0, _WAIT + -len(question) % BLOCK))
    played = np.tile(turn, times)
    microphone = acoustics.over(echo_of(played, room, -12), behind, 3)
    duplex, found = Duplex(pipeline, "auto"), []
    colours = tuple(expectation.understanding.short_answers)
    pipeline.expect(expectation)
    for at in range(0, len(played), BLOCK):
        is_asking = at % len(turn) < len(question)
        over = "question" if is_asking else "silence"
        pipeline.inform(replace(expectation, clues=Clues(colours, over=over)))
        found += duplex.hear(microphone[at : at + BLOCK], played[at : at + BLOCK], is_asking)
    return [each for each in found if each.decision != "ignore"]
