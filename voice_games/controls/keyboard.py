"""Typed lines, from a pipe, a file or a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from voice_games.core.inputs import Button, KeyboardClosed, KeyTouched, Typed
from voice_games.stdin import take_stdin
from voice_games.worker import start_thread

Deliver: TypeAlias = Callable[[Typed | KeyTouched | KeyboardClosed | Button], None]

# No answer has this many characters, so the rest of a longer line is dropped.
_LONGEST_LINE = 1000


def at_terminal() -> bool:
    """Whether standard input is a terminal, and this process is in the foreground.

    The system suspends a background job that reads from the terminal or changes its mode.
    """
    with suppress(OSError):
        return os.isatty(0) and (sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp())
    return False


def lines(descriptor: int = 0) -> Iterator[str]:
    """Yields the lines of standard input, replacing invalid bytes and truncating long lines."""
    with (
        suppress(OSError),
        open(descriptor, encoding="utf-8-sig", errors="replace", closefd=False) as typed,
    ):
        while line := typed.readline(_LONGEST_LINE):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = typed.readline(_LONGEST_LINE)
            yield line.removesuffix("\n")


@contextmanager
def keyboard(deliver: Deliver, each_key: bool, holds: bool) -> Iterator[None]:
    """Starts reading standard input, and passes its events to `deliver`.

    The flags apply only at a terminal. With `each_key`, the first key of a line is reported at
    once, and a space on an empty line acts as Enter. With `holds`, holding Enter or that space down
    counts as a long press of the button.
    """
    if at_terminal():
        from voice_games.controls.terminal import Terminal

        with Terminal(deliver, each_key, holds).reading():
            yield
        return
    if not os.isatty(0):
        descriptor = take_stdin()
        start_thread(lambda: _read_lines(descriptor, deliver))
    yield


def _read_lines(descriptor: int, deliver: Deliver) -> None:
    for line in lines(descriptor):
        deliver(Typed(line))
    deliver(KeyboardClosed())
