"""Lines up what the speaker played with what the microphone heard, sample for sample."""

from statistics import median_high

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.core.hearing import RATE

# The samples held in reserve: enough to cover the usual jitter between the two streams, and well
# under any echo's delay.
_CUSHION = RATE // 25
# The reserve is reviewed after this many samples, and put back if it is usually outside this range.
_REVIEWED_EVERY = 3 * RATE // 2
_GOOD_RESERVE = range(_CUSHION // 2, 2 * _CUSHION)


class Reference:
    """A jitter buffer for the played sound, which is the echo cancellers' reference signal.

    A canceller has to learn afresh whenever the delay changes, so late samples are dropped rather
    than used late. Only a lasting surplus or shortage, from lost sound or from two devices' clocks
    drifting apart, moves the alignment.
    """

    def __init__(self) -> None:
        self._waiting: Samples = np.zeros(_CUSHION, np.float32)
        # The number of missing samples that were replaced by silence, to drop when they arrive.
        self._owed = 0
        # Since the last review: the samples taken, and the reserve as each block arrived.
        self._taken, self._reserves = 0, list[int]()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_missing(self) -> bool:
        """Whether `take` is returning silence in place of what is played, as after a stall."""
        return self._owed > _CUSHION

    def add(self, played: Samples) -> None:
        # The reserve is read between blocks, where it doesn't depend on their length.
        self._reserves.append(len(self._waiting) - self._owed)
        if self._taken >= _REVIEWED_EVERY:
            self._review()
        late = min(self._owed, len(played))
        self._owed -= late
        self._waiting = np.concatenate((self._waiting, played[late:]))

    def take(self, count: int) -> Samples:
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        self._owed += count - len(taken)
        self._taken += count
        return np.concatenate((taken, np.zeros(count - len(taken), np.float32)))

    def _review(self) -> None:
        """Brings a reserve that has strayed back to `_CUSHION`, by skipping or adding silence."""
        reserves, self._reserves, self._taken = self._reserves, [], 0
        if median_high(reserves) in _GOOD_RESERVE:
            return
        # The last few blocks give the size of the error, since a stall may have come part-way.
        lately = median_high(reserves[len(reserves) * 3 // 4 :])
        reserve = reserves[-1] + _CUSHION - lately
        padded = np.pad(self._waiting, (max(0, reserve), 0))
        self._waiting, self._owed = padded[len(padded) - max(0, reserve) :], max(0, -reserve)
