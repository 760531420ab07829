"""Typed lines, and the Enter key as the button."""

import codecs
import os
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from voice_games.core.inputs import Button, KeyboardClosed, KeyTouched, Typed
from voice_games.worker import start_thread

KeyEvent = Typed | KeyTouched | KeyboardClosed | Button

# Anything longer is no answer, so the rest of it needn't be kept.
_LONGEST_LINE = 1000
# A held key starts repeating within the first, and then repeats faster than the second.
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.7, 0.15
_REPEATS_IN_A_HOLD = 3
_END_OF_INPUT, _ESCAPE, _BACKSPACES = "\x04", "\x1b", "\b\x7f"


def at_terminal() -> bool:
    """And in the foreground, since a background job that touches the terminal is stopped."""
    with suppress(OSError):
        return os.isatty(0) and (sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp())
    return False


def lines() -> Iterator[str]:
    """Standard input, whatever its bytes and however long its lines."""
    line = ""
    for text in _texts():
        *whole, rest = text.split("\n")
        for end in whole:
            yield (line + end)[:_LONGEST_LINE].rstrip("\r")
            line = ""
        line = (line + rest)[:_LONGEST_LINE]
    if line:
        yield line


@contextmanager
def keyboard(deliver: Callable[[KeyEvent], None], each_key: bool, holds: bool) -> Iterator[None]:
    """`each_key` reports typing before Enter, and `holds` tells a long press from a short one."""
    if not (each_key and at_terminal()) or sys.platform == "win32":
        if at_terminal() or not os.isatty(0):
            start_thread(lambda: _read_lines(deliver))
        yield
        return
    import termios
    import tty

    usual = termios.tcgetattr(0)
    tty.setcbreak(0)
    try:
        start_thread(lambda: _read_keys(deliver, holds))
        yield
    finally:
        with suppress(termios.error):
            termios.tcsetattr(0, termios.TCSADRAIN, usual)


def _texts() -> Iterator[str]:
    # Unbuffered: a thread that waits inside sys.stdin can crash the interpreter as it exits.
    decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
    with suppress(OSError):
        while data := os.read(0, 65536):
            yield decoder.decode(data)


def _read_lines(deliver: Callable[[KeyEvent], None]) -> None:
    for line in lines():
        deliver(Typed(line))
    deliver(KeyboardClosed())


def _read_keys(deliver: Callable[[KeyEvent], None], holds: bool) -> None:
    line = ""
    for text in _texts():
        # An arrow key arrives as an escape and some letters, which aren't typing.
        for key in _ESCAPE if text.startswith(_ESCAPE) else text:
            if key == _END_OF_INPUT:
                deliver(KeyboardClosed())
            elif key in "\r\n " and not line:
                deliver(Button("hold") if holds and _is_held() else Typed(""))
            elif key in "\r\n":
                _echo("\n")
                deliver(Typed(line))
                line = ""
            elif key in _BACKSPACES and line:
                _echo("\b \b")
                line = line[:-1]
            else:
                if not line:
                    deliver(KeyTouched())
                if key.isprintable() and len(line) < _LONGEST_LINE:
                    _echo(key)
                    line += key
    deliver(KeyboardClosed())


def _is_held() -> bool:
    repeats = 0
    while select.select([0], [], [], _REPEAT_INTERVAL if repeats else _REPEAT_DELAY)[0]:
        if not (keys := os.read(0, 64)):
            break
        repeats += len(keys)
    return repeats >= _REPEATS_IN_A_HOLD


def _echo(text: str) -> None:
    print(text, end="", flush=True)
