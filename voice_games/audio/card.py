"""Keeps the sound card's child process alive, and passes sound to and from it."""

import itertools
import logging
import threading
import time
from collections.abc import Callable

import numpy as np
import soxr

from voice_games.audio.messages import Block, Hush, Play, Progress, Request, Status
from voice_games.audio.samples import Samples, to_pcm
from voice_games.worker import Worker, start_thread

_log = logging.getLogger(__name__)

# The streams' latency in seconds: low at first, and higher after repeated overflows.
_QUICK_LATENCY = 0.03
_SAFE_LATENCY = 0.1
_OVERFLOWS_BEFORE_BACKING_OFF = 3
_OPEN_TIMEOUT = 8.0
# The child is restarted if a stream gives nothing for this long.
_STALL_SECONDS = 2.0
# The wait between searches for a missing device. Each failure doubles it, since starting a process
# is slow on a Pi.
_SOONEST_LOOK_SECONDS, _LATEST_LOOK_SECONDS = 2.0, 30.0
_POLL_SECONDS = 0.2


class SoundCard:
    def __init__(self, microphone: str, speaker: str) -> None:
        # `status` is current. `reported` is the result of the latest attempt to open the devices.
        self.status = self.reported = Status()
        self.on_block: Callable[[Block, Status], None] = lambda block, status: None
        # Called when the streams reopen after a fault or a change, which loses sound in progress.
        self.on_change: Callable[[Status], None] = lambda status: None
        self._request = Request(_chosen(microphone), _chosen(speaker), _QUICK_LATENCY)
        self._worker: Worker | None = None
        self._opened, self._gone, self._closed, self._tried = (threading.Event() for _ in range(4))
        # Set by `choose` and `close`, which end a wait for a missing speaker.
        self._called_off = threading.Event()
        self._numbers = itertools.count()
        self._waiting: dict[int, Callable[[], None]] = {}
        self._last_heard = self._last_played = 0.0
        self._overflows = 0
        self._supervisor = start_thread(self._supervise)

    @property
    def audible(self) -> bool:
        return self.status.speaker is not None and not self._gone.is_set()

    def first_status(self) -> Status:
        """Waits for the first attempt to open the devices, and returns the latest result."""
        self._tried.wait()
        return self.reported

    def play(self, samples: Samples, rate: int, voiced: bool) -> None:
        """Queues a clip, or drops it if there is no speaker.

        `voiced` says whether the clip's echo could be mistaken for a player's speech.
        """
        speaker, worker = self.status.speaker, self._worker
        if speaker and worker:
            if rate != speaker.rate:
                samples = soxr.resample(samples, rate, speaker.rate)
            audio = to_pcm(np.repeat(samples, speaker.channels))
            worker.send(Play(next(self._numbers), audio, voiced))

    def mark(self, reached: Callable[[], None]) -> None:
        """Calls `reached` once every clip queued so far has been played, hushed or lost."""
        number, worker = next(self._numbers), self._worker
        self._waiting[number] = reached
        if self.status.speaker and worker:
            worker.send(Play(number, b"", False))
        if not self.audible:
            self._reach(number)

    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.reported.speakers, self.reported.microphones

    def choose(self, microphone: str, speaker: str) -> None:
        """Switches to the devices with these names, by restarting the child."""
        self._request = Request(_chosen(microphone), _chosen(speaker), self._request.latency)
        self._called_off.set()
        self._gone.set()

    def hush(self) -> None:
        if worker := self._worker:
            worker.send(Hush())

    def close(self) -> None:
        self._closed.set()
        self._called_off.set()
        self._gone.set()
        self._opened.set()
        self._supervisor.join()

    def _supervise(self) -> None:
        """Starts the child, and restarts it whenever `_watch` returns, until the card is closed."""
        lost_sound, wait = False, _SOONEST_LOOK_SECONDS
        while not self._closed.is_set():
            for event in (self._opened, self._gone, self._called_off):
                event.clear()
            self._worker = Worker("voice_games.audio.process", self._receive, urgent=True)
            self._worker.send(self._request)
            self._opened.wait(_OPEN_TIMEOUT)
            before, self.reported = self.reported, self.status
            _log.debug("sound card: %s", self.reported)
            if self._tried.is_set():
                changed = lost_sound or _faults(before) != _faults(self.reported)
                wait = _SOONEST_LOOK_SECONDS if changed else min(2 * wait, _LATEST_LOOK_SECONDS)
                if changed:
                    self.on_change(self.reported)
            self._tried.set()
            lost_sound = self._watch(wait)
            self._worker.kill()
            self.status = Status(cause="the sound system isn't answering")
            for number in list(self._waiting):
                self._reach(number)

    def _watch(self, look_again_after: float) -> bool:
        """Blocks until the child needs restarting, and returns whether sound may have been lost.

        Returns False if the restart is only to look for a missing device.
        """
        began = self._last_heard = self._last_played = time.monotonic()
        status = self.status
        if not status.speaker:
            # A child that watches the sound server exits as soon as a speaker appears.
            sooner = self._gone if status.watched else self._called_off
            if not self._closed.wait(_SOONEST_LOOK_SECONDS):
                sooner.wait(look_again_after - _SOONEST_LOOK_SECONDS)
            return False
        # Counting polls, and not seconds, ignores a stall of this process itself.
        silent_polls = 0
        while not (self._gone.wait(_POLL_SECONDS) or self._closed.is_set()):
            now = time.monotonic()
            is_silent = now - min(self._last_heard, self._last_played) > _POLL_SECONDS
            silent_polls = silent_polls + 1 if is_silent else 0
            if silent_polls >= _STALL_SECONDS / _POLL_SECONDS:
                break
            if (
                self._overflows >= _OVERFLOWS_BEFORE_BACKING_OFF
                and self._request.latency < _SAFE_LATENCY
            ):
                self._request = self._request._replace(latency=_SAFE_LATENCY)
                break
            searching = status.microphone_fault and not status.watched
            if searching and not self._waiting and now - began > look_again_after:
                return False
        return True

    def _receive(self, message: Block | Progress | Status | None) -> None:
        if isinstance(message, Block):
            self._last_heard = time.monotonic()
            if message.played:
                self._last_played = self._last_heard
            self._overflows += message.overflow
            if message.heard:
                self.on_block(message, self.status)
        elif isinstance(message, Progress):
            self._reach(message.number)
        elif message is None:
            self._gone.set()
            self._opened.set()
        else:
            self.status = message
            self._opened.set()

    def _reach(self, number: int) -> None:
        if reached := self._waiting.pop(number, None):
            reached()


def _chosen(name: str) -> str:
    """Maps the name "default" to "", so that it gets the same checks as giving no name."""
    return "" if name.lower() == "default" else name


def _faults(status: Status) -> tuple[bool, str]:
    """Returns whether the speaker is missing and, if it isn't, the microphone's fault."""
    return (True, "") if status.speaker is None else (False, status.microphone_fault)
