"""Subtracts the echo with a learned filter (a partitioned frequency-domain Kalman filter).

WebRTC's canceller copes with anything, but mutes part of a player's word along with the echo.
Plain subtraction leaves the word whole, but only works while the echo's path holds still, as it
does when the microphone and the speaker share a clock. So it is used only while it is working.
"""

from collections import deque
from statistics import median

import numpy as np

from voice_games.soundcard.samples import Samples, decibels

_PARTITIONS = 32
_INITIAL_DOUBT = 0.05
# How fast the path is assumed to change.
_RESTLESSNESS = 1e-3
_WORKING_DB = 22.0
_FRAMES_JUDGED = 100


class EchoSubtractor:
    def __init__(self, frame: int) -> None:
        self._frame = frame
        self._played = np.zeros(2 * frame, np.float32)
        self._spectra = np.zeros((_PARTITIONS, frame + 1), np.complex64)
        self._filter = np.zeros_like(self._spectra)
        self._doubt = np.full(self._spectra.shape, _INITIAL_DOUBT, np.float32)
        self._near = np.zeros(frame + 1, np.float32)
        self._reductions = deque([0.0] * _FRAMES_JUDGED, maxlen=_FRAMES_JUDGED)

    @property
    def working(self) -> bool:
        return median(self._reductions) >= _WORKING_DB

    def process(self, heard: Samples, played: Samples, only_echo: bool) -> Samples:
        frame = self._frame
        self._played = np.concatenate((self._played[frame:], played))
        self._spectra = np.roll(self._spectra, 1, axis=0)
        self._spectra[0] = np.fft.rfft(self._played)
        echo = np.fft.irfft((self._spectra * self._filter).sum(axis=0))[frame:]
        rest = np.asarray(heard - echo, np.float32)
        self._learn(np.fft.rfft(np.concatenate((np.zeros_like(rest), rest))))
        if only_echo:
            self._reductions.append(decibels(heard) - decibels(rest))
        return rest

    def _learn(self, error: np.ndarray) -> None:
        """The more of the error is a player's voice, the smaller the step."""
        power = np.abs(self._spectra) ** 2
        self._near = 0.7 * self._near + 0.3 * np.abs(error) ** 2
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._near + 1e-6)
        taps = np.fft.irfft(self._filter + step * self._spectra.conj() * error)
        taps[:, self._frame :] = 0
        self._filter[:] = np.fft.rfft(taps)
        self._doubt = (1 - step * power / 2) * self._doubt + _RESTLESSNESS * np.abs(
            self._filter
        ) ** 2
