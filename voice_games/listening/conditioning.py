"""Converts any microphone's sound to one format: mono, 16 kHz, with no DC offset."""

from collections.abc import Iterator

import numpy as np
import soxr

from voice_games.audio.samples import Samples
from voice_games.core.hearing import RATE

_ENERGY_MEMORY_SECONDS = 2.0
_OFFSET_MEMORY_SECONDS = 0.5
# Another channel takes over only at this multiple of the current one's energy. Equal channels would
# otherwise swap back and forth in the middle of a word.
_SWITCH_RATIO = 2.0


class Conditioner:
    def __init__(self, rate: int, channels: int) -> None:
        self._rate, self._channels = rate, channels
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="MQ") if rate != RATE else None
        self._offsets: Samples | None = None
        self._energies = np.zeros(channels, np.float32)
        self._channel = 0

    def process(self, interleaved: Samples, host_is_sounding: bool = False) -> Samples:
        block = interleaved.reshape(-1, self._channels)
        if not len(block):
            return interleaved
        seconds, means = len(block) / self._rate, block.mean(axis=0)
        offsets = means if self._offsets is None else self._offsets
        self._offsets = offsets + (means - offsets) * min(1, seconds / _OFFSET_MEMORY_SECONDS)
        # Some microphones carry the speaker's playback on a channel, and that is then the loudest.
        if not host_is_sounding:
            self._follow_the_louder_channel(block, seconds)
        mono: Samples = block[:, self._channel] - offsets[self._channel]
        return self._resampler.resample_chunk(mono) if self._resampler else mono

    def _follow_the_louder_channel(self, block: Samples, seconds: float) -> None:
        """Switches to the loudest channel once it is clearly louder than the current one.

        Averaging the channels would halve a one-sided microphone, and cancel one wired in
        antiphase.
        """
        self._energies *= np.exp(-seconds / _ENERGY_MEMORY_SECONDS)
        self._energies += block.var(axis=0) * seconds
        if self._energies.max() > _SWITCH_RATIO * self._energies[self._channel]:
            self._channel = int(self._energies.argmax())


class Framer:
    """Cuts a stream into pieces of one size."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._rest: Samples = np.zeros(0, np.float32)

    def frames(self, samples: Samples) -> Iterator[Samples]:
        joined = np.concatenate((self._rest, samples))
        whole = len(joined) - len(joined) % self._size
        self._rest = joined[whole:]
        return iter(joined[:whole].reshape(-1, self._size))
