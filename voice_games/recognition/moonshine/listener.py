"""Runs the second listen in a child process, and restarts that after a crash or a timeout."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterator
from itertools import count
from math import inf
from pathlib import Path

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.core.errors import VoiceGamesError
from voice_games.core.hearing import RATE, SecondOpinion, SecondRequest
from voice_games.model_process import ModelProcess
from voice_games.worker import start_thread

_log = logging.getLogger(__name__)

_PROGRAM = "voice_games.recognition.moonshine.process"
# Seconds: the timeout for a trial listen, which may include loading; the wait after which
# `running_long` is called; and the timeout for any other listen.
_LOADING = 90.0
_FEELS_LONG = 0.7
PATIENCE = 3.5
# The seconds before each retry. A machine that was too slow may only have been busy booting.
_WAITS_AFTER_A_FAILURE, WAITS_AFTER_A_SLOW_TRIAL = (0, 0, 120), (60, 300, 1800)
_TRIALS = 3
# The trial listen's sound and request, which are about as much work as a child's answer.
_TRIAL = np.zeros(RATE, np.float32), SecondRequest(tuple(str(number) for number in range(15)))


class MoonshineListener:
    """The second listener. `listen` returns None while the model is loading or restarting."""

    def __init__(self, folder: Path, slowest: float = inf, patience: float = PATIENCE) -> None:
        """The model is used only if a trial listen takes at most `slowest` seconds.

        `patience` is the timeout for each listen, in seconds.
        """
        self._folder, self.slowest, self._patience = folder, slowest, patience
        self._process: ModelProcess | None = None
        self._ready, self._closed = threading.Event(), threading.Event()
        self._sound_numbers = count(1)
        self._after_a_failure = iter(_WAITS_AFTER_A_FAILURE)
        self._after_a_slow_trial = iter(WAITS_AFTER_A_SLOW_TRIAL)

    def load(self) -> float:
        """Starts the process, and returns the seconds that its fastest trial listen took."""
        self._process = process = ModelProcess(_PROGRAM, self._folder)
        seconds = min(self._trial(process) for _ in range(_TRIALS))
        if seconds <= self.slowest and not self._closed.is_set():
            self._ready.set()
        else:
            process.kill()
        return seconds

    def start(self) -> None:
        """Loads the model, or logs why it can't be used. A slow trial is repeated later."""
        try:
            if (seconds := self.load()) > self.slowest:
                self._start_later(f"took {seconds:.1f} s in its trial", self._after_a_slow_trial)
        except VoiceGamesError as error:
            if not self._closed.is_set():
                _log.warning(f"{error}. Until then I ask more often")

    def listen(
        self, samples: Samples, request: SecondRequest, running_long: Callable[[], None]
    ) -> SecondOpinion | None:
        if not (self._process and self._ready.is_set()):
            return None
        self._process.send((samples, request))
        try:
            reply = self._process.reply(min(_FEELS_LONG, self._patience))
        except queue.Empty:
            running_long()
            reply = _reply(self._process, max(0, self._patience - _FEELS_LONG))
        if isinstance(reply, SecondOpinion):
            self._after_a_failure = iter(_WAITS_AFTER_A_FAILURE)
            return reply
        self._ready.clear()
        self._process.kill()
        self._start_later(f"failed ({reply})", self._after_a_failure)
        return None

    def keep(self, samples: Samples) -> int | None:
        if not (self._process and self._ready.is_set()):
            return None
        self._process.send((samples, number := next(self._sound_numbers)))
        return number

    def close(self) -> None:
        self._closed.set()
        self._ready.clear()
        if self._process:
            self._process.kill()

    def _start_later(self, cause: str, waits: Iterator[int]) -> None:
        if self._closed.is_set():
            return
        if (wait := next(waits, None)) is None:
            _log.warning(f"the second listen {cause}, and is off: run `voice-games doctor`")
            return
        level = logging.WARNING if wait else logging.INFO
        _log.log(level, f"the second listen {cause}: it is tried again in {wait} s")
        start_thread(lambda: self._start_after(wait))

    def _start_after(self, seconds: float) -> None:
        if not self._closed.wait(seconds):
            self.start()

    def _trial(self, process: ModelProcess) -> float:
        began = time.monotonic()
        process.send(_TRIAL)
        if isinstance(reply := _reply(process, _LOADING), SecondOpinion):
            return time.monotonic() - began
        process.kill()
        cause = f"the Moonshine model in {self._folder} won't run ({reply})"
        raise VoiceGamesError(f"{cause}: run `voice-games setup`")


def _reply(process: ModelProcess, seconds: float) -> SecondOpinion | str:
    """Returns the process's opinion, or a string that says why there is none."""
    try:
        return process.reply(seconds) or "it stopped"
    except queue.Empty:
        return "no answer"
