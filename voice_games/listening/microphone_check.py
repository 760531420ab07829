"""Measures the microphone for `voice-games doctor`. The recordings stay in memory."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from voice_games.audio.messages import Block, Status
from voice_games.audio.samples import Samples, decibels, from_pcm, peak
from voice_games.core.hearing import RATE
from voice_games.listening.conditioning import Conditioner
from voice_games.listening.echo.guard import EchoGuard

_FULL_SCALE, _SILENCE = 0.99, 1e-4
_SYLLABLE = RATE // 8
# The wait before recording, so that the narrator's echo dies away.
_SETTLE_SECONDS = 0.3


@dataclass(frozen=True)
class Recording:
    samples: Samples
    clipped_share: float

    @property
    def level_db(self) -> float:
        return decibels(self.samples)

    @property
    def loudest_db(self) -> float:
        starts = range(0, len(self.samples), _SYLLABLE)
        return max(decibels(self.samples[at : at + _SYLLABLE]) for at in starts)


class MicrophoneCheck:
    def __init__(self) -> None:
        self._guard = EchoGuard("off")
        self._conditioners: tuple[Status, Conditioner, Conditioner] | None = None
        self._kept: list[Samples] | None = None
        self._clipped: list[float] = []
        self.gave_sound = False

    @property
    def echo_db(self) -> float | None:
        return self._guard.levels.gain_db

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
        self.gave_sound |= peak(heard) > _SILENCE
        self._guard.process(heard, speaker.process(from_pcm(block.played)), block.voiced)
        if (kept := self._kept) is not None:
            kept.append(heard)

    def record(self, seconds: float) -> Recording:
        time.sleep(_SETTLE_SECONDS)
        with self.recording() as kept:
            time.sleep(seconds)
        return kept()

    @contextmanager
    def recording(self) -> Iterator[Callable[[], Recording]]:
        """Records during the `with` block. Yields a function that returns the recording."""
        start = len(self._clipped)
        self._kept = kept = [np.zeros(1, np.float32)]
        yield lambda: Recording(np.concatenate(kept), float(np.mean(self._clipped[start:] or [0])))
        self._kept = None
