"""Helpers for sound in memory, which is held as floats from -1 to 1."""

from typing import TypeAlias

import numpy as np
import numpy.typing as npt

Samples: TypeAlias = npt.NDArray[np.float32]

_FULL_SCALE = 32767


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * _FULL_SCALE).round().astype("<i2").tobytes()


def from_pcm(audio: bytes) -> Samples:
    return np.frombuffer(audio, "<i2").astype(np.float32) / np.float32(_FULL_SCALE)


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max(initial=0))


def decibels(samples: Samples) -> float:
    """Returns the RMS level, relative to full scale."""
    return float(10 * np.log10(np.square(samples).sum() / max(len(samples), 1) + 1e-12))
