"""What reaches the host from the players."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.intent import Heard


@dataclass(frozen=True, kw_only=True)
class Input:
    # The id of the question being answered, so that a late answer to an old one can be dropped.
    # None from a keyboard: lines may be typed ahead, and answer whichever question is open.
    ticket: int | None = None
    # The seat that the input came from, if the device can tell.
    seat: int | None = None


@dataclass(frozen=True)
class Spoken(Input):
    heard: Heard


@dataclass(frozen=True)
class Typed(Input):
    text: str


@dataclass(frozen=True)
class Tapped(Input):
    """A tap on the companion page, where there is no doubt about what was meant."""

    heard: Heard


@dataclass(frozen=True)
class SkippedOn(Input):
    """A request to skip the rest of the line being said, and go on to the next."""


@dataclass(frozen=True)
class Sketched(Input):
    """A player has changed the parts that she is putting together on her own screen."""

    player: int
    parts: tuple[str, ...]


@dataclass(frozen=True)
class Button(Input):
    """One-button play: a press, a long press, or the timer's tick to read the next choice."""

    action: Literal["press", "hold", "tick"]


@dataclass(frozen=True)
class KeyTouched(Input):
    """Someone has begun to type."""


@dataclass(frozen=True)
class KeyboardClosed:
    pass


@dataclass(frozen=True)
class VoiceActivity:
    """Someone who may be a player has begun to speak, or has finished."""

    talking: bool


@dataclass(frozen=True)
class FirstSound:
    """The microphone has delivered its first non-zero samples, so it isn't switched off."""


@dataclass(frozen=True)
class Thinking:
    """The second listen is taking long enough for the player to notice."""


@dataclass(frozen=True)
class SoundLost:
    """Part of an utterance never reached the recogniser."""
