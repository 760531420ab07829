"""What turn-taking asks of the world. `app/host.py` carries these out, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from voice_games.core.game import Match
from voice_games.core.hearing import Expectation
from voice_games.core.line import Sound, Speech
from voice_games.dialogue.session import Session


@dataclass(frozen=True)
class Store:
    """Must be answered with `Stored`, before any input."""

    before: Session
    after: Session


@dataclass(frozen=True)
class Forget:
    """This game's ending has been told, so its save can go."""

    match: Match


@dataclass(frozen=True)
class Say:
    """Must be answered with `Narrated` up to its end, unless a `Hush` comes first."""

    number: int
    speeches: tuple[Speech, ...]
    speed: float
    volume: float


@dataclass(frozen=True)
class Prepare:
    """What may be said next."""

    replies: list[list[Speech]]
    speed: float


@dataclass(frozen=True)
class Chime:
    sound: Sound
    volume: float


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Listen:
    """Stands until the next one."""

    ticket: int = 0
    expectation: Expectation | None = None
    # Even where the echo is too loud for interruptions.
    through_narration: bool = False
    light: bool = False


@dataclass(frozen=True)
class Show:
    text: str


@dataclass(frozen=True)
class Caption:
    """For the page's history, which everyone can read: what was said, or `heard`."""

    text: str
    heard: bool = False


@dataclass(frozen=True)
class Report:
    """An event of the public stream."""

    name: str
    fields: Mapping[str, Any]


Effect: TypeAlias = Store | Forget | Say | Prepare | Chime | Hush | Listen | Show | Caption | Report
