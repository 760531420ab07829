"""Prints the transcript and writes the event stream. A failed write never stops a game."""

import json
import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason

_log = logging.getLogger(__name__)


class EventFile:
    def __init__(self, path: Path) -> None:
        self._failed = False
        try:
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            fix = "give --events a file in a folder that exists"
            raise VoiceGamesError(f"can't write {path} ({reason(error)}): {fix}") from None

    def __call__(self, event: dict[str, Any]) -> None:
        try:
            self._file.write(json.dumps(event).encode() + b"\n")
        except OSError as error:
            if not self._failed:
                _log.warning(f"can't write events ({reason(error)}): check the disk")
            self._failed = True


class Reporter:
    def __init__(self, transcript: bool = True) -> None:
        self.listeners: list[Callable[[dict[str, Any]], None]] = []
        self._transcript = transcript

    def event(self, name: str, **fields: Any) -> None:
        event = {"event": name, "t": round(time.time(), 3), **fields}
        for listener in self.listeners:
            listener(event)

    def show(self, text: str) -> None:
        if text and self._transcript:
            try:
                print(text, flush=True)
            except OSError:
                self._transcript = False
