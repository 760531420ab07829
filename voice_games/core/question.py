"""One Question drives the prompt, the parser, the recogniser, help and the button scan."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from voice_games.core.intent import Intent
from voice_games.core.line import Lines, Section
from voice_games.core.party import Seat


@dataclass(frozen=True)
class WordList:
    """The values of a `{slot}` in the templates, each with its names, the usual one first."""

    name: str
    values: tuple[tuple[str, tuple[str, ...]], ...]

    @classmethod
    def of(cls, name: str, values: Mapping[str, Iterable[str]]) -> "WordList":
        return cls(name, tuple((value, tuple(forms)) for value, forms in values.items()))


def seat_words(seats: Sequence[Seat]) -> WordList:
    """Players by name, with their seat numbers as values."""
    forms = {str(index): (seat.name, seat.sounds_like) for index, seat in enumerate(seats)}
    return WordList.of("seat", {index: filter(None, names) for index, names in forms.items()})


@dataclass(frozen=True)
class Question:
    context: str
    prompt: Lines = ()
    # What would move the game on now, in the order they are offered.
    choices: tuple[Intent, ...] = ()
    words: tuple[WordList, ...] = ()
    seat: int | None = None
    # Further contexts whose answers are accepted.
    also: tuple[str, ...] = ()
    # Whether the host may offer to pick one of the choices itself.
    delegable: bool = False
    # People are meant to talk among themselves now, so nothing counts as a miss.
    chatty: bool = False
    # The answer is hidden from another player, so a button press must not give it away.
    secret: bool = False
    # The choices are all the moves of their kind, and not just suggestions.
    closed: bool = False
    # An answer may be the start of a longer one.
    unhurried: bool = False
    # The game's own free questions, for the switch's menu.
    facts: tuple[Intent, ...] = ()


WHO = "who"


def ask_who(prompt: Lines, seats: Sequence[Seat], among: Sequence[int]) -> Question:
    """Asks for one player, by number if they have names that the recogniser may not know."""
    say = Section(WHO)
    players = tuple(seats[index] for index in among)
    if all(player.sound for player in players):
        options = say("by_name", players=players)
    else:
        numbered = (say("numbered", number=n, player=p) for n, p in enumerate(players, start=1))
        options = say("by_number", options=tuple(numbered))
    choices = tuple(Intent("seat", (str(index),)) for index in among)
    return Question(WHO, (*prompt, options), choices, (seat_words(seats),))
