"""Who is at the table."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from voice_games.core.text import is_spelled_out, printable, words_of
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
    # For a guest: which dealing of the animals made her this one. 0 for a known player.
    deal: int = 0
    # How many games of this kind she had begun before the one in hand.
    games_before: int = field(default=0, compare=False)

    @property
    def first_name(self) -> str:
        """The `name_key` of the name that her id was made from."""
        return self.id.partition(":")[2].rpartition(":")[0]


@dataclass(frozen=True)
class Party:
    """Everything that is fixed when a game starts. Seat 0 goes first."""

    seats: tuple[Seat, ...]
    theme: Theme
    equal_turns: bool = False
    # How many games of this kind the family had begun before it.
    games_before: int = 0

    @property
    def has_a_little_one(self) -> bool:
        """If so, the host often invites the players to play along."""
        return any(seat.level == "little" and not seat.computer for seat in self.seats)

    def is_time_to_invite(self, mover: int, following: int, turns_taken: int) -> bool:
        """A little player gets something to do after the computers' turns, and every other turn."""
        by_computer, to_computer = (bool(self.seats[n].computer) for n in (mover, following))
        alternate = by_computer == to_computer and turns_taken % 2 == 0
        return self.has_a_little_one and (by_computer > to_computer or alternate)


def name_key(name: str) -> str:
    """Equal for two spellings of one name."""
    return unicodedata.normalize("NFKC", name).casefold()


def called(name: str, people: Iterable[Seat]) -> Seat | None:
    """A name may be typed without its accents, if it is then just one player's."""
    people = list(people)
    exact = [each for each in people if name_key(each.name) == name_key(name)]
    plain = [each for each in people if words_of(each.name) == words_of(name)]
    return next(iter(exact or ([] if plain[1:] else plain)), None)


def hints_about(seats: Iterable[Seat]) -> Iterator[str]:
    for seat in (each for each in seats if is_spelled_out(each.sounds_like or each.name)):
        fix = 'run `voice-games settings --player NAME sounds_like "as in English"`'
        yield f"the voice would spell {seat.name} out letter by letter: {fix}"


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
