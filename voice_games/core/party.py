"""Who is at the table."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from voice_games.core.text import printable
from voice_games.core.theme import Theme

Skill = Literal["easy", "clever"]
Level = Literal["little", "middle", "full"]
LEVELS: tuple[Level, ...] = ("little", "middle", "full")

MAX_NAME_LENGTH = 40


@dataclass(frozen=True)
class Seat:
    name: str
    sounds_like: str = ""
    sound: str = ""
    computer: Skill | None = None
    level: Level = "full"
    # None follows the host's own wordiness.
    brief: bool | None = None
    # Given on sitting down. It stays when the name changes, and no two players share one.
    id: str = ""
    # Has gone down a level in this game, and so has heard the shorter lists.
    eased: bool = False


@dataclass(frozen=True)
class Profile:
    """What a player has chosen and earned. It never changes the parent's settings."""

    id: str
    name: str
    level: Level = "full"
    brief: bool | None = None
    # What the settings said at the time. If a parent has changed them since, the parent wins.
    parents_level: Level = "full"
    parents_brief: bool | None = None
    chose_a_level: bool = False
    games: int = 0
    wins: int = 0


@dataclass(frozen=True)
class Party:
    """Everything that is fixed when a game starts. Seat 0 goes first."""

    seats: tuple[Seat, ...]
    theme: Theme
    equal_turns: bool = False
    # How many games of this kind the family had begun before it.
    games_before: int = 0


def name_key(name: str) -> str:
    """Equal for two spellings of one name."""
    return unicodedata.normalize("NFKC", name).casefold()


def new_id(seat: Seat, taken: Collection[str]) -> str:
    """Made from the first name that a player had, so that the same seed gives the same game."""
    stem = f"{'computer' if seat.computer else 'player'}:{name_key(seat.name)}"
    return next(each for n in count(1) if (each := f"{stem}:{n}") not in taken)


def check_names(names: Sequence[str]) -> None:
    """Raises ValueError unless every name can be said, shown and told from the others."""
    seen = set()
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise ValueError(f"a name is over {MAX_NAME_LENGTH} characters: shorten it")
        if not any(char.isalnum() for char in name):
            raise ValueError("a name is empty or has no letters: give every player a name")
        if printable(name) != name:
            raise ValueError(f"the name {name!a} has control characters: type it in plain letters")
        if name_key(name) in seen:
            raise ValueError(f'the name "{name}" is repeated: give each player a different one')
        seen.add(name_key(name))
