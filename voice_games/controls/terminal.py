"""Typing at a terminal, with editing and history, and with Enter or the space bar as the button.

prompt_toolkit does the editing. Its own display redraws the line, which a screen reader would read
again at every key, so the line is echoed here in plain characters and backspaces.
"""

import asyncio
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.filters import Condition
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import DummyOutput
from prompt_toolkit.utils import get_cwidth
from rapidfuzz.distance import Prefix

from voice_games.controls.keyboard import Deliver
from voice_games.core.inputs import Button, KeyboardClosed, KeyTouched, Typed
from voice_games.worker import start_thread

# A terminal doesn't report a key's release, so a hold is recognised by its repeats. A held key
# starts repeating within `_REPEAT_DELAY` seconds, and then at least every `_REPEAT_INTERVAL`.
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.7, 0.15
_REPEATS_IN_A_HOLD = 3
# On an empty line these keys act without Enter, since no answer begins with them.
# `prompts/words.yaml` says what each does.
_COMMAND_KEYS = "./?+-<>"


class Terminal:
    def __init__(self, deliver: Deliver, each_key: bool, holds: bool) -> None:
        self._deliver, self._each_key, self._holds = deliver, each_key, holds
        self._input = create_input()
        keys = KeyBindings()
        empty = Condition(lambda: not self._line.text)
        keys.add("enter")(self._on_enter)
        keys.add(" ", filter=empty & Condition(lambda: each_key))(self._on_enter)
        for key in _COMMAND_KEYS:
            keys.add(key, filter=empty)(self._on_command_key)
        keys.add("c-c")(lambda _: os.kill(os.getpid(), signal.SIGINT))
        keys.add("c-d", filter=empty)(lambda _: deliver(KeyboardClosed()))
        self._session: PromptSession[str] = PromptSession(
            input=self._input, output=DummyOutput(), key_bindings=keys, enable_suspend=True
        )
        self._line = self._session.default_buffer
        self._session.app.key_processor.before_key_press += self._on_key
        self._session.app.key_processor.after_key_press += self._echo
        self._shown, self._cursor = "", 0
        self._touched, self._presses = False, 0
        self._release: asyncio.TimerHandle | None = None

    @contextmanager
    def reading(self) -> Iterator[None]:
        # The reading thread may never end, so the terminal's mode is restored from here.
        with self._input.raw_mode():
            start_thread(self._read)
            yield

    def _read(self) -> None:
        with suppress(EOFError, OSError):
            self._session.prompt(handle_sigint=False, set_exception_handler=False)
        self._deliver(KeyboardClosed())

    def _on_key(self, _: object) -> None:
        self._touched = not self._line.text

    def _on_enter(self, _: KeyPressEvent) -> None:
        text, self._touched = self._line.text, False
        if text:
            _write("\n")
            self._shown, self._cursor = "", 0
            self._line.reset(append_to_history=True)
        if text or not self._holds:
            self._deliver(Typed(text))
            return
        if self._release:
            self._release.cancel()
        wait = _REPEAT_INTERVAL if self._presses else _REPEAT_DELAY
        self._presses += 1
        self._release = asyncio.get_running_loop().call_later(wait, self._on_release)

    def _on_command_key(self, event: KeyPressEvent) -> None:
        self._touched = False
        self._deliver(Typed(event.data))

    def _on_release(self) -> None:
        """Reports a hold or a press, once the key has stopped repeating."""
        held, self._presses = self._presses > _REPEATS_IN_A_HOLD, 0
        self._deliver(Button("hold") if held else Typed(""))

    def _echo(self, _: object) -> None:
        """Runs after each key: reports the start of typing, and prints what changed in the line."""
        if self._touched and self._each_key:
            self._deliver(KeyTouched())
        text = "".join(char if char.isprintable() else " " for char in self._line.text)
        cursor = self._line.cursor_position
        if (text, cursor) == (self._shown, self._cursor):
            return
        same = Prefix.similarity(text, self._shown[: self._cursor])
        rubbed_out = max(get_cwidth(self._shown) - get_cwidth(text), 0)
        back, back_again = get_cwidth(self._shown[same : self._cursor]), get_cwidth(text[cursor:])
        _write("\b" * back + text[same:] + " " * rubbed_out + "\b" * (rubbed_out + back_again))
        self._shown, self._cursor = text, cursor


def _write(text: str) -> None:
    with suppress(OSError):
        print(text, end="", flush=True)
