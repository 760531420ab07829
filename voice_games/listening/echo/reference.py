"""Lines up what the speaker played with what the microphone heard, sample for sample."""

from collections import deque

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.core.hearing import RATE

# The samples held in reserve: enough to cover the usual jitter between the two streams, and well
# under any echo's delay.
_CUSHION = RATE // 25
_TOLERANCE = RATE // 25
_WINDOW_FRAMES = 150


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
        self._balances: deque[int] = deque(maxlen=_WINDOW_FRAMES)

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_missing(self) -> bool:
        """Whether `take` is returning silence in place of what is played, as after a stall."""
        return self._owed > _TOLERANCE

    def add(self, played: Samples) -> None:
        late = min(self._owed, len(played))
        self._owed -= late
        self._waiting = np.concatenate((self._waiting, played[late:]))

    def take(self, count: int) -> Samples:
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        self._owed += count - len(taken)
        self._balances.append(len(self._waiting) - self._owed)
        if len(self._balances) == _WINDOW_FRAMES:
            self._realign()
        return np.concatenate((taken, np.zeros(count - len(taken), np.float32)))

    def _realign(self) -> None:
        usual = int(np.median(self._balances))
        self._balances.clear()
        if usual > _CUSHION + _TOLERANCE:
            self._waiting = self._waiting[usual - _CUSHION :]
        elif usual < 0:
            self._waiting, self._owed = np.zeros(_CUSHION, np.float32), 0
