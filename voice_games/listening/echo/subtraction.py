"""Subtracts the echo with a learned filter (a partitioned frequency-domain Kalman filter).

WebRTC's canceller copes with a changing echo, but mutes part of a player's word along with it.
Plain subtraction leaves the word whole, but needs the echo's path to hold nearly still, and takes
seconds to learn a new path. So the guard uses the subtracted sound only while `working` is true.
"""

from collections import deque

import numpy as np

from voice_games.audio.samples import Samples, decibels

# The filter's length in 10 ms partitions: a sound server's delay, plus most of a room's
# reverberation.
_PARTITIONS = 64
# "Doubt" is the Kalman filter's variance for each of the filter's coefficients.
_INITIAL_DOUBT = 0.02
# The process noise: how fast the echo's path is assumed to change.
_RESTLESSNESS = 5e-3
# Subtraction should take away the predicted echo's power. If it takes less than `_LEAST_REMOVED` of
# that, the echo's path has changed. `_LEEWAY` is a share of all that was heard, and allows for a
# player's voice that resembles the echo by chance.
_LEAST_REMOVED, _LEEWAY = 0.4, 0.15
_FAINTEST_ECHO_DB = -60.0
_POWER_MEMORY = 0.95
_WORKING_DB = 7.0
_FRAMES_JUDGED = 100
# The shifts, in partitions, by which an audio underrun may move the echo.
_SLIPS = range(-2, 7)


class EchoSubtractor:
    def __init__(self, frame: int) -> None:
        self._frame = frame
        self._played = np.zeros(2 * frame, np.float32)
        self._spectra = np.zeros((_PARTITIONS, frame + 1), np.complex64)
        self._filter = np.zeros_like(self._spectra)
        self._variance = np.full(self._spectra.shape, _INITIAL_DOUBT, np.float32)
        # The smoothed power of the error, as an estimate of the room's own (near-end) sound.
        self._near = np.zeros(frame + 1, np.float32)
        # The running mean powers of what was heard, the predicted echo, and what was left.
        self._powers = np.zeros(3)
        # Whether the latest frame showed that a working filter had begun to let the echo through.
        self.lost_the_echo = False
        self._reductions = deque([0.0] * _FRAMES_JUDGED, maxlen=_FRAMES_JUDGED)

    @property
    def working(self) -> bool:
        return self.reduction_db >= _WORKING_DB

    @property
    def reduction_db(self) -> float:
        # The upper quartile, since other sounds in the room hide the reduction most of the time.
        return sorted(self._reductions)[_FRAMES_JUDGED * 3 // 4]

    def process(self, heard: Samples, played: Samples, only_echo: bool) -> Samples:
        """Returns one frame of `heard` less the predicted echo, and updates the filter.

        `only_echo` says that nobody else seems to be speaking, so the frame counts towards
        `reduction_db`.
        """
        frame, self.lost_the_echo = self._frame, False
        self._played = np.concatenate((self._played[frame:], played))
        self._spectra = np.roll(self._spectra, 1, axis=0)
        self._spectra[0] = np.fft.rfft(self._played)
        echo = np.fft.irfft((self._spectra * self._filter).sum(axis=0))[frame:].astype(np.float32)
        rest = heard - echo
        self._learn(np.fft.rfft(np.concatenate((np.zeros_like(rest), rest))))
        # Counting a player's answer between two narrations would hide a change in the second.
        if decibels(echo) > _FAINTEST_ECHO_DB and self._path_has_changed(heard, echo, rest):
            self._start_over()
        if only_echo:
            self._reductions.append(decibels(heard) - decibels(rest))
        return rest

    def _path_has_changed(self, heard: Samples, echo: Samples, rest: Samples) -> bool:
        """Adds a frame to the running powers, and says whether the filter no longer fits."""
        powers = np.square((heard, echo, rest)).sum(axis=1)
        self._powers += (1 - _POWER_MEMORY) * (powers - self._powers)
        before, predicted, after = self._powers
        return bool(before - after < _LEAST_REMOVED * predicted - _LEEWAY * before)

    def _start_over(self) -> None:
        """Resets the filter, using the old one as a hint of the echo's delay and strength."""
        strength = np.abs(self._filter) ** 2
        nearby = np.maximum.reduce([np.roll(strength, shift, axis=0) for shift in _SLIPS])
        self._variance = np.maximum(self._variance, nearby)
        self.lost_the_echo = self.working
        self._filter[:], self._powers[:] = 0, 0
        self._reductions.extend([0.0] * _FRAMES_JUDGED)

    def _learn(self, error: np.ndarray) -> None:
        """Updates the filter, by a smaller step when more of the error is a player's voice."""
        power = np.abs(self._spectra) ** 2
        self._near = 0.7 * self._near + 0.3 * np.abs(error) ** 2
        step = self._variance / ((self._variance * power).sum(axis=0) + 2 * self._near + 1e-6)
        taps = np.fft.irfft(self._filter + step * self._spectra.conj() * error)
        taps[:, self._frame :] = 0
        self._filter[:] = np.fft.rfft(taps)
        self._variance = (1 - step * power / 2) * self._variance + _RESTLESSNESS * np.abs(
            self._filter
        ) ** 2
