"""What reaches the host from the players."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.intent import Heard


@dataclass(frozen=True)
class Spoken:
    heard: Heard
    # Names the question that it answers, so that a late answer to an old one can be dropped.
    ticket: int


@dataclass(frozen=True)
class SoundLost:
    """Part of an utterance never reached the recogniser."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class KeyTouched:
    """Someone has begun to type."""


@dataclass(frozen=True)
class KeyboardClosed:
    pass


@dataclass(frozen=True)
class Button:
    """A press, a long press, or the moment to read the next choice."""

    action: Literal["press", "hold", "tick"]
