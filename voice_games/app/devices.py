"""The host's surroundings. Typed play has none of the optional parts."""

import queue
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from voice_games.audio.messages import Status
from voice_games.core.hearing import Expectation
from voice_games.core.line import Speech

# Holds back a keyboard that is really a very long file.
_MOST_EVENTS_WAITING = 10_000


class Narrator(Protocol):
    def say(
        self,
        speeches: Sequence[Speech],
        speed: float,
        volume: float,
        reached: Callable[[int], None],
    ) -> None: ...

    def prepare(self, replies: Sequence[Sequence[Speech]], speed: float) -> None: ...

    def hush(self) -> None: ...


class Listener(Protocol):
    heard_any_sound: bool

    @property
    def busy(self) -> bool: ...

    @property
    def keeping_up(self) -> bool: ...

    def expect(
        self, expectation: Expectation | None, ticket: int, through_narration: bool = False
    ) -> None: ...


class Card(Protocol):
    status: Status


@dataclass
class Devices:
    # Everything that happens, from every thread, in order.
    inbox: queue.Queue[Any] = field(default_factory=lambda: queue.Queue(_MOST_EVENTS_WAITING))
    narrator: Narrator | None = None
    listener: Listener | None = None
    card: Card | None = None
    button: Literal["off", "scan", "talk"] = "off"
    light: Callable[[bool], None] = lambda on: None
    # Called about once a second for as long as all is well.
    pulse: Callable[[], None] = lambda: None

    @property
    def has_speaker(self) -> bool:
        return self.card is None or self.card.status.speaker is not None

    @property
    def can_hear(self) -> bool:
        working = self.card is None or self.card.status.microphone is not None
        return self.listener is not None and self.has_speaker and working
