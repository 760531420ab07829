"""What may be asked of a game at no cost. Voice, keys, the switch and the page all read these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from voice_games.core.line import Lines

# The values of the slots that its rule has in the prompts, but for a player's name.
Things: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    # Of the intent that asks for it.
    name: str
    # Given a seat, and what was named. It may use only what the whole table knows.
    tell: Callable[[int, Things], Lines]
    # Each is an item of a menu. By voice, anything else can be named too.
    about: tuple[Things, ...] = ((),)
    # Each player has their own, and can ask for another's.
    personal: bool = False


def each_of(values: Iterable[str]) -> tuple[Things, ...]:
    return tuple((value,) for value in values)
