"""Runs the voices: the basic voice (pyttsx3), and the natural voice (Piper) if it is installed."""

import importlib.util
import io
import queue
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile
import soxr

from voice_games.audio.samples import Samples, from_pcm, peak
from voice_games.core.errors import VoiceGamesError
from voice_games.speaking.sounds import RATE
from voice_games.worker import Worker

# Above this speed Piper slurs, so the basic voice is used: espeak stays clear.
PIPER_TOP_SPEED = 1.8

# A rendering's timeout is the sum of these. Loading counts only in a new process.
_LOADING_SECONDS = 15.0
_PATIENCE_SECONDS = 4.0
_SECONDS_A_CHARACTER = 0.1
_PEAK = 0.9
# Increase this whenever rendering changes, so that sentences cached earlier aren't used.
_RENDERING = 2
# Sound under this share of the peak is trimmed from each end, but for a margin of `_EDGE` samples.
_QUIET = 0.01
_EDGE = RATE // 50
# These characters are removed, since both engines read [[...]] as phonemes, and espeak reads <...>
# as markup.
_MARKUP = re.compile(r"[\[\]<>{}\\|*_~^\x00-\x1f]")


class VoiceFailed(VoiceGamesError):
    pass


class Voice(Protocol):
    def identity(self, speed: float) -> str:
        """Returns a cache key that changes whenever the same words would sound different."""

    def render(self, text: str, speed: float) -> Samples: ...

    def close(self) -> None: ...


def piper_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


class Engine:
    """A speech engine in its own process, which is started again if it dies or hangs."""

    def __init__(self, piper_model: Path | None) -> None:
        self._model = str(piper_model or "")
        self._worker: Worker | None = None
        self._replies: queue.SimpleQueue[tuple[bytes, int] | str | None] = queue.SimpleQueue()
        self._loaded = False

    def identity(self, speed: float) -> str:
        return f"{self._model}:{speed}:{_RENDERING}"

    def start(self) -> Worker:
        if self._worker is None:
            self._replies, self._loaded = queue.SimpleQueue(), False
            # The threshold makes glibc hand big buffers back, which saves Piper about 100 MB.
            self._worker = Worker(
                "voice_games.speaking.voice_process",
                self._replies.put,
                MALLOC_MMAP_THRESHOLD_="131072",
            )
            self._worker.send(self._model)
        return self._worker

    def render(self, text: str, speed: float) -> Samples:
        """Renders the text. After a failure it tries once more, in a new process."""
        text = _MARKUP.sub(" ", text)
        try:
            return self._render(text, speed)
        except VoiceFailed:
            return self._render(text, speed)

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()

    def _render(self, text: str, speed: float) -> Samples:
        self.start().send((text, speed))
        allowed = _PATIENCE_SECONDS + _SECONDS_A_CHARACTER * len(text)
        try:
            reply = self._replies.get(timeout=allowed + (0 if self._loaded else _LOADING_SECONDS))
            if isinstance(reply, tuple):
                self._loaded = True
                return _finished(*reply)
        except (queue.Empty, soundfile.SoundFileError):
            reply = None
        self.close()
        basic = "install espeak-ng" if sys.platform == "linux" else "check the system's own voices"
        fix = "run `voice-games setup`" if self._model else basic
        raise VoiceFailed(
            f"the voice {self._model or 'pyttsx3'} failed ({reply or 'no answer'}): {fix}"
        )


class BestVoice:
    """Speaks with Piper where it can, or else pyttsx3. Only one runs at a time, to save memory."""

    def __init__(
        self, piper_model: Path | None, speed: float, failed: Callable[[VoiceFailed], None]
    ) -> None:
        self._failed = failed
        self._basic = Engine(None)
        self._natural = Engine(piper_model) if piper_model else None
        self._engine(speed).start()

    def identity(self, speed: float) -> str:
        return self._engine(speed).identity(speed)

    def render(self, text: str, speed: float) -> Samples:
        engine = self._engine(speed)
        for other in (self._basic, self._natural):
            if other and other is not engine:
                other.close()
        try:
            return engine.render(text, speed)
        except VoiceFailed as failure:
            if engine is self._basic:
                raise
            self._natural = None
            self._failed(failure)
            return self.render(text, speed)

    def close(self) -> None:
        for engine in filter(None, (self._basic, self._natural)):
            engine.close()

    def _engine(self, speed: float) -> Engine:
        return self._natural if self._natural and speed <= PIPER_TOP_SPEED else self._basic


def _finished(audio: bytes, rate: int) -> Samples:
    """Converts an engine's output to our rate and level, and trims the silence at each end."""
    if rate:
        samples = from_pcm(audio)
    else:
        channels, rate = soundfile.read(io.BytesIO(audio), dtype="float32", always_2d=True)
        samples = channels[:, 0]
    loud = np.flatnonzero(np.abs(samples) > _QUIET * peak(samples))
    if not len(loud):
        return samples[:0]
    samples = soxr.resample(samples[max(0, loud[0] - _EDGE) : loud[-1] + _EDGE], rate, RATE)
    return np.asarray(samples * _PEAK / peak(samples), np.float32)
