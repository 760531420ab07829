"""A simulated living room and its background sounds, made without any download."""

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
# In samples: how long the background lasts, and how much of it comes before a player's words.
_PLAYS_FOR, _LEAD = 120 * RATE, RATE // 4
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


class LivingRoom:
    """Plays a background into a virtual room, and a player's words over it."""

    def __init__(self, room, folder, background):
        self._room, self._folder = room, folder
        level = _PLAYER_LEVEL / acoustics.loudest(background) / 10 ** (_UNDER_DB / 20)
        self._background = level * background

    def __enter__(self):
        self._player = self._play(np.resize(self._background, _PLAYS_FOR))
        return self

    def __exit__(self, *_):
        self._player.kill()
        self._player.wait()

    def say(self, text, over_second):
        """Says `text` from across the room, after taking the background to that second of it.

        The two are mixed first. Left to real time, other talk would fall differently in each run.
        """
        wet = acoustics.through(np.pad(spoken(text, "rms"), (0, RATE // 3)), ROOM)
        sound = np.resize(np.roll(self._background, _LEAD - over_second * RATE), _PLAYS_FOR)
        sound[_LEAD:][: len(wet)] += wet * _PLAYER_LEVEL / acoustics.loudest(wet)
        player = self._play(sound)
        self.__exit__()
        self._player = player

    def _play(self, sound):
        path = self._folder / "living-room.wav"
        # The last player may still have the old file open.
        path.unlink(missing_ok=True)
        soundfile.write(path, sound, RATE)
        return self._room.play(path)
