"""A simulated living room and its background sounds, made without any download."""

from contextlib import contextmanager
from functools import cache
from itertools import cycle

import numpy as np
import soundfile

from corpus import acoustics
from corpus.speakers import FLITE, RATE, spoken

ROOM = acoustics.simulated_room(seed=100, reverberation_seconds=0.45, direct_db=-2)
_NEXT_ROOM = acoustics.simulated_room(seed=101, reverberation_seconds=0.6)
# The RMS level of the player's loudest 128 ms, as played into the virtual sound card.
_PLAYER_LEVEL = 0.1
# How far the background is below the player's level.
_UNDER_DB = 15
_PROGRAMME = (
    "good evening and welcome to the news at six",
    "the blue team won again on saturday by three goals to one",
    "stop what you are doing and look at these prices",
    "there will be no rain tomorrow except in the north",
    "yes that is right the bridge will be closed for a month",
    "now fold the green leaves into the pastry and leave it to rest",
    "hold on a minute said the detective where were you last night",
    "scientists have found a purple crab at the bottom of the sea",
)


def _sentences():
    said = (spoken(text, voice) for text, voice in zip(_PROGRAMME, cycle(FLITE)))
    return [samples * 0.1 / acoustics.loudest(samples) for samples in said]


@cache
def television():
    return acoustics.through(acoustics.without_pauses(_sentences()), _NEXT_ROOM)


@cache
def talk_with_pauses():
    return acoustics.through(np.concatenate([np.pad(s, (0, RATE)) for s in _sentences()]), ROOM)


def hum(seconds=10):
    rumble = np.random.default_rng(0).normal(size=seconds * RATE)
    return np.convolve(rumble, np.hanning(8), "same").astype(np.float32)


@contextmanager
def playing(room, folder, background, minutes=4):
    """Plays `background` into a virtual room, quieter than a player who speaks by `say`."""
    level = _PLAYER_LEVEL / acoustics.loudest(background) / 10 ** (_UNDER_DB / 20)
    soundfile.write(folder / "behind.wav", np.resize(level * background, minutes * 60 * RATE), RATE)
    player = room.play(folder / "behind.wav")
    try:
        yield
    finally:
        player.kill()
        player.wait()


def say(room, folder, text, voice="rms"):
    """Speaks `text` into a virtual room, with the reverberation of a player across the room."""
    wet = acoustics.through(np.pad(spoken(text, voice), (0, RATE // 3)), ROOM)
    soundfile.write(folder / "said.wav", wet * _PLAYER_LEVEL / acoustics.loudest(wet), RATE)
    room.play(folder / "said.wav").wait()
