"""Turns down the frequencies, and the moments, at which only the background is heard."""

from collections.abc import Sequence

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.listening.background import Surroundings
from voice_games.listening.gate import FRAME, Frame

_HOP = FRAME // 2
_WINDOW = np.sqrt(np.hanning(FRAME + 1)[:FRAME])
_OVERSUBTRACTION = 1.5
# Cutting a frequency further than this misleads a recogniser more than the noise did.
_LEAST_GAIN = 0.25
# The power spectrum is smoothed across frequency by `_NEIGHBOURS`, and over time by `_MEMORY`.
_NEIGHBOURS = np.array([0.25, 0.5, 0.25])
_MEMORY = 0.3
# A frame is ducked (turned down) unless it or a nearby frame is `_DUCKS_UNDER_DB` above the
# background talk. Vosk takes quiet speech for silence, so this removes a television's words.
_MOST_DUCKING_DB = 15.0
_DUCKS_UNDER_DB = 5.0
_FRAMES_BEHIND, _FRAMES_AHEAD = 1, 2


class Denoiser:
    """Removes noise by spectral subtraction. The output lags the input by half a frame."""

    def __init__(self, around: Surroundings) -> None:
        self._talk_db = around.talk_db if around.over_talk else None
        self._ducked: float | None = None
        background = around.behind if around.known else ()
        noise = [_power(np.fft.rfft(frame.samples * _WINDOW)) for frame in background]
        self._noise = _OVERSUBTRACTION * np.mean(noise or [np.zeros(_HOP + 1)], axis=0)
        self._power = np.zeros(_HOP + 1)
        self._earlier: np.ndarray = np.zeros(_HOP)
        self._unfinished: np.ndarray = np.zeros(_HOP)

    def process(self, frames: Sequence[Frame], index: int) -> Samples:
        """Returns `frames[index]` cleaned. Call it for each of an utterance's frames, in order."""
        cleaned = self._subtracted(frames[index].samples)
        if self._talk_db is None:
            return cleaned
        nearby = frames[max(0, index - _FRAMES_BEHIND) : index + _FRAMES_AHEAD + 1]
        short_by = self._talk_db + _DUCKS_UNDER_DB - max(frame.level_db for frame in nearby)
        gain = 10 ** (-min(max(2 * short_by, 0), _MOST_DUCKING_DB) / 20)
        ramp, self._ducked = np.linspace(self._ducked or gain, gain, FRAME, dtype=np.float32), gain
        return cleaned * ramp

    def _subtracted(self, samples: Samples) -> Samples:
        cleaned = []
        for hop in samples.reshape(-1, _HOP):
            spectrum = np.fft.rfft(np.concatenate((self._earlier, hop)) * _WINDOW)
            self._power = _MEMORY * self._power + (1 - _MEMORY) * _power(spectrum)
            gain = np.maximum(1 - self._noise / (self._power + 1e-12), _LEAST_GAIN)
            piece = np.fft.irfft(spectrum * gain) * _WINDOW
            cleaned.append(self._unfinished + piece[:_HOP])
            self._earlier, self._unfinished = hop, piece[_HOP:]
        return np.concatenate(cleaned, dtype=np.float32)


def _power(spectrum: np.ndarray) -> np.ndarray:
    return np.convolve(np.abs(spectrum) ** 2, _NEIGHBOURS, "same")
