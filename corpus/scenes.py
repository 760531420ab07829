"""Places a clip in an acoustic scene: across a room, or over a television or music."""

from dataclasses import dataclass
from random import Random

import numpy as np

from corpus import acoustics
from corpus.speakers import RATE

# How far below the speech each background is.
NOISE_DB, TELEVISION_DB = 20, 15


@dataclass(frozen=True)
class Scenes:
    """Each method takes the clip and a seed, which picks the room and the stretch of noise."""

    rooms: list
    noises: list
    talk: np.ndarray

    @classmethod
    def of(cls, recordings):
        return cls(recordings.rooms, recordings.household_noises, recordings.television)

    def television_alone(self):
        return acoustics.through(self.talk, self.rooms[-1])

    def room(self, speech, seed, decibels=NOISE_DB):
        random = Random(seed)
        noise = _stretch(random.choice(self.noises), speech, random)
        return acoustics.scene(speech, random.choice(self.rooms), noise, decibels)

    def television(self, speech, seed, decibels=TELEVISION_DB):
        random = Random(seed)
        return self._over(speech, _stretch(self.talk, speech, random), random, decibels)

    def music(self, speech, seed, decibels=TELEVISION_DB):
        tune = acoustics.music(len(speech) / RATE + 4, seed)
        return self._over(speech, tune, Random(seed), decibels)

    def shout(self, speech, seed, decibels=NOISE_DB):
        """A shout across a room. The room is applied first, since clipping is the microphone's."""
        return acoustics.shouted(self.room(speech, seed, decibels + 15))

    def whisper(self, speech, seed, decibels=NOISE_DB):
        """A whisper with noise but no reverberation, since nobody whispers from afar."""
        noise = _stretch(Random(seed).choice(self.noises), speech, Random(seed))
        breath = np.pad(acoustics.whispered(speech, seed), (acoustics.BEFORE, acoustics.AFTER))
        return acoustics.over(breath, noise, decibels)

    def after_talk(self, speech, seed, decibels=NOISE_DB):
        """Speech that comes just after someone else's remark, which is about as loud."""
        random = Random(seed)
        start, length = random.randrange(len(self.talk) - 3 * RATE), 3 * RATE // 2
        remark = self.talk[start : start + length] * np.hanning(length) ** 0.2
        remark *= acoustics.loudest(speech) / acoustics.loudest(remark) * random.uniform(0.5, 1.5)
        pause = np.zeros(round(random.uniform(1.0, 1.6) * RATE))
        return self.room(np.concatenate((remark, pause, speech), dtype=np.float32), seed, decibels)

    def _over(self, speech, background, random, decibels):
        ours, theirs = random.sample(self.rooms, 2)
        return acoustics.scene(speech, ours, acoustics.through(background, theirs), decibels)


def _stretch(noise, speech, random):
    length = acoustics.BEFORE + len(speech) + acoustics.AFTER
    return np.resize(np.roll(noise, -random.randrange(len(noise))), length)
