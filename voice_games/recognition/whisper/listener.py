"""The parent's end of the second listen. A crash or an overrun costs only that one opinion."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.core.errors import VoiceGamesError
from voice_games.core.hearing import RATE, SecondOpinion
from voice_games.worker import Worker, start_thread

_log = logging.getLogger(__name__)

# Seconds.
_LOADING = 90.0
_FEELS_LONG = 0.7
PATIENCE = 3.5
_MOST_FAILURES_RUNNING = 3
_TRIALS = 2
# About as much work as a child's answer.
_TRIAL = np.zeros(RATE, np.float32), [str(number) for number in range(20)]

_Reply = SecondOpinion | str | None


class WhisperListener:
    """It has no opinion until `load` has finished, nor while it starts again after a failure."""

    def __init__(self, folder: Path, cache: Path, patience: float = PATIENCE) -> None:
        self._folder, self._cache, self._patience = folder, cache, patience
        self._worker: Worker | None = None
        self._replies: queue.SimpleQueue[_Reply] = queue.SimpleQueue()
        self._ready, self.closed = threading.Event(), False
        self._failures, self._within = 0, _LOADING

    def load(self, within: float = _LOADING) -> float:
        """Returns the seconds that a listen takes. It is used only if they are `within` these."""
        self._replies, self._within = queue.SimpleQueue(), within
        # The threshold makes glibc hand back what the model's file took up.
        self._worker = worker = Worker(
            "voice_games.recognition.whisper.process",
            self._replies.put,
            MALLOC_MMAP_THRESHOLD_="4194304",
        )
        worker.send((self._folder, self._cache))
        seconds = min(self._trial(worker) for _ in range(1 + _TRIALS))
        if seconds <= within and not self.closed:
            self._ready.set()
        else:
            worker.kill()
        return seconds

    def listen(
        self, samples: Samples, texts: Sequence[str], running_long: Callable[[], None]
    ) -> SecondOpinion | None:
        if not (self._worker and self._ready.is_set()):
            return None
        # The sound overfills the pipe, so sending it to a frozen process would never end.
        start_thread(partial(self._worker.send, (samples, texts)))
        try:
            reply = self._replies.get(timeout=min(_FEELS_LONG, self._patience))
        except queue.Empty:
            running_long()
            reply = self._reply(max(0, self._patience - _FEELS_LONG))
        if isinstance(reply, SecondOpinion):
            self._failures = 0
            return reply
        self._ready.clear()
        self._worker.kill()
        start_thread(partial(self._start_again, reply or "no answer"))
        return None

    def close(self) -> None:
        self.closed = True
        self._ready.clear()
        if self._worker:
            self._worker.kill()

    def _start_again(self, cause: str) -> None:
        while not self.closed:
            self._failures += 1
            if self._failures >= _MOST_FAILURES_RUNNING:
                problem = f"the second listen keeps failing ({cause})"
                _log.warning(f"{problem}, so it is off for now: run `voice-games doctor`")
                return
            try:
                if self.load(self._within) <= self._within:
                    return
                cause = "too slow"
            except VoiceGamesError:
                cause = "it won't start"

    def _trial(self, worker: Worker) -> float:
        began = time.monotonic()
        start_thread(partial(worker.send, _TRIAL))
        if isinstance(reply := self._reply(_LOADING), SecondOpinion):
            return time.monotonic() - began
        worker.kill()
        cause = f"the Whisper model in {self._folder} won't run ({reply or 'no answer'})"
        raise VoiceGamesError(f"{cause}: run `voice-games setup`")

    def _reply(self, seconds: float) -> _Reply:
        try:
            return self._replies.get(timeout=seconds)
        except queue.Empty:
            return None
