"""Child processes for libraries that can hang or crash, so that they can be killed and restarted.

Both ends are this program, and they exchange pickled messages over the child's own pipes.
"""

import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from voice_games.stdin import take_stdin

_log = logging.getLogger(__name__)


def start_thread(target: Callable[[], object]) -> threading.Thread:
    """Starts `target` on a daemon thread, which never keeps the program from ending."""
    thread = threading.Thread(target=target, daemon=True)
    thread.start()
    return thread


class Worker:
    """The parent's handle on a child process.

    `receive` is called on a background thread with each message, then with None when the child
    ends.
    """

    def __init__(
        self, module: str, receive: Callable[[Any], None], urgent: bool = False, **variables: str
    ) -> None:
        """Starts `module` in a child process, with `variables` added to its environment.

        An `urgent` worker gets its own session, which Linux schedules separately.
        """
        # A separate process group keeps Ctrl-C from ending the child while the parent needs it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=urgent,
            process_group=None if urgent else 0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            env=os.environ | variables,
        )
        self._sending = threading.Lock()
        self._reader = start_thread(lambda: self._read(receive))
        self._logger = start_thread(lambda: self._log_errors(module.removeprefix("voice_games.")))

    def send(self, message: object) -> None:
        assert self._process.stdin
        with self._sending, suppress(OSError, ValueError):
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def kill(self) -> None:
        assert self._process.stdin
        if self._process.returncode is None:
            _kill_family(self._process.pid)
        self._process.wait()
        self._reader.join()
        self._logger.join()
        with self._sending, suppress(OSError):
            self._process.stdin.close()

    def _log_errors(self, name: str) -> None:
        """Logs the child's stderr. ALSA complains at every start, so only a crash is a warning."""
        assert self._process.stderr
        crashed = False
        with self._process.stderr as pipe:
            for line in (each.decode(errors="replace").rstrip() for each in pipe):
                # A traceback's first unindented line names the exception.
                is_the_cause = crashed and not line.startswith(" ")
                _log.log(logging.WARNING if is_the_cause else logging.DEBUG, "%s: %s", name, line)
                crashed = line.startswith("Traceback") or (crashed and not is_the_cause)

    def _read(self, receive: Callable[[Any], None]) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while True:
                try:
                    message = pickle.load(pipe)
                except (EOFError, pickle.UnpicklingError):
                    break
                receive(message)
        receive(None)


class Parent:
    """The child's connection to its parent. The child exits when the parent does, even if stuck."""

    def __init__(self) -> None:
        # Some libraries print, which would corrupt the messages, so stdout is sent to stderr.
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._from_parent = os.fdopen(take_stdin(), "rb")
        self.messages: queue.SimpleQueue[Any] = queue.SimpleQueue()
        start_thread(self._read)

    def send(self, message: object) -> None:
        pickle.dump(message, self._pipe)
        self._pipe.flush()

    def exit(self) -> NoReturn:
        """Kills this process and its group, skipping clean-up.

        A sound library hangs in its clean-up if the sound server has frozen.
        """
        _kill_family(os.getpid())
        os._exit(0)

    def _read(self) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                self.messages.put(pickle.load(self._from_parent))
        self.exit()


def _kill_family(pid: int) -> None:
    """Kills the process group that `pid` leads. On Windows, it kills only that process."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)
