"""The side effects that turn-taking asks for. `app/host.py` carries them out, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from voice_games.core.game import Match
from voice_games.core.hearing import Expectation
from voice_games.core.line import Sound, Speech
from voice_games.dialogue.session import Session


@dataclass(frozen=True)
class Store:
    """Saves the session's changes. Must be answered with `Stored`, before any input."""

    before: Session
    after: Session


@dataclass(frozen=True)
class Forget:
    """Deletes a finished game's save, once its ending has been told."""

    match: Match


@dataclass(frozen=True)
class Say:
    """Speaks aloud. Must be answered with `Narrated` up to its end, unless a `Hush` comes first."""

    number: int
    speeches: tuple[Speech, ...]
    speed: float
    volume: float


@dataclass(frozen=True)
class Prepare:
    """Synthesises likely replies in advance, so that they start without delay."""

    replies: list[list[Speech]]
    speed: float


@dataclass(frozen=True)
class Chime:
    sound: Sound
    volume: float


# Stops the narrator at once.
@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Listen:
    """Sets what to listen for, until the next `Listen`. `ticket` numbers the question."""

    ticket: int = 0
    expectation: Expectation | None = None
    # Listen while the host speaks, even if the echo is usually too loud for interruptions.
    through_narration: bool = False
    # Whether to turn on the switch's light, which shows that the host is waiting for an answer.
    light: bool = False


@dataclass(frozen=True)
class Show:
    text: str


@dataclass(frozen=True)
class Caption:
    """Adds the host's words, or a player's if `heard`, to the history that all screens can read."""

    text: str
    heard: bool = False


@dataclass(frozen=True)
class Report:
    """Emits an event on the public event stream."""

    name: str
    fields: Mapping[str, Any]


Effect: TypeAlias = Store | Forget | Say | Prepare | Chime | Hush | Listen | Show | Caption | Report
