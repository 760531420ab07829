"""Measures the microphone for the doctor. What it records stays in memory."""

import time
from dataclasses import dataclass

import numpy as np

from voice_games.audio.messages import Block, Status
from voice_games.audio.samples import Samples, decibels, from_pcm, peak
from voice_games.listening.conditioning import Conditioner
from voice_games.listening.echo import EchoGuard

_FULL_SCALE = 0.99
# Lets the last of the narrator die away.
_SETTLE_SECONDS = 0.3


@dataclass(frozen=True)
class Recording:
    samples: Samples
    clipped_share: float

    @property
    def level_db(self) -> float:
        return decibels(self.samples)

    @property
    def silent(self) -> bool:
        return peak(self.samples) < 1e-5


class Meter:
    def __init__(self) -> None:
        self._guard = EchoGuard("off")
        self._conditioners: tuple[Status, Conditioner, Conditioner] | None = None
        self._kept: list[Samples] | None = None
        self._clipped: list[float] = []

    @property
    def echo_db(self) -> float | None:
        return self._guard.meter.gain_db

    @property
    def clipped_share(self) -> float:
        return float(np.mean(self._clipped or [0]))

    def take(self, block: Block, status: Status) -> None:
        if not (status.microphone and status.speaker):
            return
        if self._conditioners is None or self._conditioners[0] is not status:
            self._conditioners = (
                status,
                Conditioner(*status.microphone),
                Conditioner(*status.speaker),
            )
        _, microphone, speaker = self._conditioners
        raw = from_pcm(block.heard)
        self._clipped.append(float((np.abs(raw) >= _FULL_SCALE).mean()))
        heard = microphone.process(raw)
        self._guard.process(heard, speaker.process(from_pcm(block.played)), block.voiced)
        if (kept := self._kept) is not None:
            kept.append(heard)

    def record(self, seconds: float) -> Recording:
        time.sleep(_SETTLE_SECONDS)
        start, self._kept = len(self._clipped), [np.zeros(1, np.float32)]
        time.sleep(seconds)
        kept, self._kept = self._kept, None
        return Recording(np.concatenate(kept), float(np.mean(self._clipped[start:] or [0])))
