"""Facts that players can ask for without using a turn, by voice, keyboard, switch or page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from voice_games.core.line import Lines

# What a request for a fact names: its intent's arguments, less any player's name.
Things: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    # The name of the intent that asks for this fact.
    name: str
    # Makes the answer, given a seat and the things named. It may use only public information.
    tell: Callable[[int, Things], Lines]
    # The arguments to offer, one menu item each. By voice, other things can be named too.
    about: tuple[Things, ...] = ((),)
    # The answer differs by player, and a player can ask for another's.
    personal: bool = False


def each_of(values: Iterable[str]) -> tuple[Things, ...]:
    return tuple((value,) for value in values)
