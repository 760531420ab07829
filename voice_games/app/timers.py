"""What happens while nobody answers: the button's scan, two nudges, and sleep."""

import math
import time
from dataclasses import dataclass
from typing import Literal

from voice_games.core.inputs import Button
from voice_games.dialogue.session import Session, Silence

_SILENCES: dict[Literal[1, 2, 3], float] = {1: 12.0, 2: 30.0, 3: 120.0}
# Laying out a real box, or thinking up a challenge, takes longer than an answer.
_CHATTY_PATIENCE = 5
_BEFORE_THE_SCAN = 0.4


@dataclass
class Timers:
    patience: float = 1.0
    nudges: bool = True
    scan_seconds: float = 2.0
    scan_unasked: bool = False
    _quiet_since: float | None = None
    _listening_since: float = 0.0
    _stage: int = 0
    _scanned: bool = False

    def players_acted(self) -> None:
        self._quiet_since, self._stage, self._scanned = None, 0, False

    def listening(self) -> None:
        self._listening_since = time.monotonic()
        self._quiet_since = self._quiet_since or self._listening_since

    def next(self, session: Session, chatty: bool, hearing: bool) -> tuple[float, Button | Silence]:
        """When the next thing is due, and what."""
        if session.asleep:
            return math.inf, Silence(3)
        if session.scan:
            return self._listening_since + self.scan_seconds, Button("tick")
        if self.scan_unasked and not self._scanned:
            return self._listening_since + _BEFORE_THE_SCAN, Button("tick")
        nudging = self.nudges and not self._scanned
        stage = next(s for s in _SILENCES if s == 3 or (s > self._stage and nudging))
        wait = _SILENCES[stage] * self.patience * (_CHATTY_PATIENCE if chatty else 1)
        due = max((self._quiet_since or 0) + wait, self._listening_since + wait / 4)
        return due if hearing else math.inf, Silence(stage)

    def fired(self, signal: Button | Silence) -> None:
        if isinstance(signal, Silence):
            self._stage = signal.stage
        else:
            self._scanned = True
