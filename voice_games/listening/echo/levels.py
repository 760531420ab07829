"""Measures the echo from the levels of 10 ms frames."""

from collections import deque
from itertools import islice
from math import inf
from statistics import median, median_high

import numpy as np

from voice_games.audio.samples import Samples, decibels

HISTORY_FRAMES = 500
LONGEST_DELAY_FRAMES = 60
MEASURE_EVERY = 25
REVERBERATION_FRAMES = 10
NO_ECHO_DB = -60.0
_FRAMES_TO_MEASURE = 80
_MEASURES_KEPT = 15
_ABOVE_THE_ECHO_DB = 3.0
# A room that rings for 0.6 s loses this much in each frame.
_DECAY_DB = 1.0
_AUDIBLE_DB = -40.0
_UNMEASURED_DELAY_FRAMES = 20
_SHARE_OF_PAUSES = 0.05


class EchoLevels:
    """Estimates the echo's gain (its level relative to what was played) and its delay."""

    def __init__(self) -> None:
        self.gain_db: float | None = None
        self.delay_frames = _UNMEASURED_DELAY_FRAMES
        # The microphone's level in the narrator's pauses.
        self.noise_db = -inf
        self._levels: deque[tuple[float, float]] = deque(maxlen=HISTORY_FRAMES)
        self._measures: deque[tuple[float, int]] = deque(maxlen=_MEASURES_KEPT)
        self._frames = 0
        # The loudest level that was played lately, less its decay since.
        self._ringing_db = -inf

    def add(self, heard: Samples, played: Samples) -> float:
        """Records a frame, and returns the highest level, in dB, that echo alone could explain."""
        self._levels.append((decibels(heard), decibels(played)))
        self._frames += 1
        if self._frames % MEASURE_EVERY == 0:
            self._measure()
        lately = islice(reversed(self._levels), self.delay_frames + REVERBERATION_FRAMES)
        self._ringing_db = max(self._ringing_db - _DECAY_DB, *(level for _, level in lately))
        return self._ringing_db + (self.gain_db or 0) + _ABOVE_THE_ECHO_DB

    def _measure(self) -> None:
        heard, played = np.array(self._levels).T
        self.noise_db = float(np.quantile(heard, _SHARE_OF_PAUSES))
        played = played[:-LONGEST_DELAY_FRAMES]
        audible = played > _AUDIBLE_DB
        if audible.sum() < _FRAMES_TO_MEASURE:
            return
        # At the true delay, the difference between the two levels is steady. Medians ignore the
        # moments when a player talks too.
        delayed = np.lib.stride_tricks.sliding_window_view(heard, len(played))
        gains = (delayed - played)[:, audible]
        middles = np.median(gains, axis=1)
        delay = int(np.median(np.abs(gains - middles[:, None]), axis=1).argmin())
        self._measures.append((float(middles[delay]), delay))
        self.gain_db = median(gain for gain, _ in self._measures)
        has_echo = self.gain_db > NO_ECHO_DB
        self.delay_frames = median_high(delay for _, delay in self._measures) if has_echo else 0
