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
    # A respelling of the name, for the voice and the recogniser.
    sounds_like: str = ""
    # The sound effect of an animal or a computer. Empty for a player who goes by her own name.
    sound: str = ""
    computer: Skill | None = None
    level: Level = "full"
    # The player's own choice of brief speech. None follows the `wordiness` setting.
    brief: bool | None = None
    # The player's unique id, given on sitting down. It stays the same when the name changes.
    id: str = ""
    # The player's level was lowered in this game, so raising it may have to wait for the next game.
    eased: bool = False
    # For a guest playing as an animal: the serial number of the game in which she sat down, which
    # distinguishes her from earlier guests with the same animal. 0 for a known player.
    deal: int = 0
    # How many times the player had started this game before the current one.
    games_before: int = field(default=0, compare=False)

    @property
    def original_name_key(self) -> str:
        """The `name_key` of the player's original name, which her id was made from."""
        return self.id.partition(":")[2].rpartition(":")[0]


@dataclass(frozen=True)
class Party:
    """The players, theme and options of one game. Seat 0 goes first."""

    seats: tuple[Seat, ...]
    theme: Theme
    equal_turns: bool = False
    # How many times the family had started this game before the current one.
    games_before: int = 0

    @property
    def has_a_little_one(self) -> bool:
        """Whether a person is at the "little" level, so that the host often invites play-along."""
        return any(seat.level == "little" and not seat.computer for seat in self.seats)

    def is_time_to_invite(self, mover: int, following: int, turns_taken: int) -> bool:
        """Whether to invite a little player to play along after this turn.

        The host does so when play returns from a computer to a person, and on every other turn that
        passes between two people or two computers.
        """
        by_computer, to_computer = (bool(self.seats[n].computer) for n in (mover, following))
        alternate = by_computer == to_computer and turns_taken % 2 == 0
        return self.has_a_little_one and (by_computer > to_computer or alternate)


def name_key(name: str) -> str:
    """A name's comparison key, which ignores case and Unicode form."""
    return unicodedata.normalize("NFKC", name).casefold()


def called(name: str, people: Iterable[Seat]) -> Seat | None:
    """The player with this name, or None. Accents may be left out if only one player fits."""
    people = list(people)
    exact = [each for each in people if name_key(each.name) == name_key(name)]
    plain = [each for each in people if words_of(each.name) == words_of(name)]
    return next(iter(exact or ([] if plain[1:] else plain)), None)


def pronunciation_warnings(seats: Iterable[Seat]) -> Iterator[str]:
    """Yields advice for each player whose name the voice would spell out letter by letter."""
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
