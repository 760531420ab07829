"""Sound as Whisper was trained to see it: 80 mel bands, a hundred times a second."""

from functools import cache

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.core.hearing import RATE

_WINDOW, _HOP, _BANDS = 400, 160, 80
# Slaney's scale: 15 even steps up to 1 kHz, and then 27 for each rise by a factor of 6.4.
_KNEE_HZ, _KNEE_MELS, _MELS_A_LOG = 1000.0, 15.0, 27 / np.log(6.4)
_DECADES_KEPT = 8.0


def spectrogram(samples: Samples) -> Samples:
    padded = np.pad(samples, _WINDOW // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(_bands() @ power.T, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - _DECADES_KEPT) + 4) / 4, np.float32)


@cache
def _bands() -> np.ndarray:
    """Triangles of equal area."""
    mels = np.linspace(0, _KNEE_MELS + _MELS_A_LOG * np.log(RATE / 2 / _KNEE_HZ), _BANDS + 2)
    above = np.exp((mels - _KNEE_MELS) / _MELS_A_LOG)
    edges = _KNEE_HZ * np.where(mels < _KNEE_MELS, mels / _KNEE_MELS, above)
    pitches = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = (edges[band : band + 3] for band in range(_BANDS))
    return np.array([np.interp(pitches, at, (0, 2 / (at[2] - at[0]), 0)) for at in corners])
