"""One Question drives the prompt, the parser, the recogniser, help and the button scan."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from voice_games.core.intent import Intent
from voice_games.core.line import Arg, Line, Lines, Section
from voice_games.core.party import Seat


@dataclass(frozen=True)
class WordList:
    """The values of a `{slot}` in the templates, each with its names, the usual one first."""

    name: str
    values: tuple[tuple[str, tuple[str, ...]], ...]

    @classmethod
    def of(cls, name: str, values: Mapping[str, Iterable[str]]) -> "WordList":
        pairs = ((value, tuple(forms)) for value, forms in values.items())
        return cls(name, tuple(pair for pair in pairs if pair[1]))


def seat_words(seats: Sequence[Seat]) -> WordList:
    """Players by name, with their seat numbers as values."""
    forms = {str(index): (seat.name, seat.sounds_like) for index, seat in enumerate(seats)}
    return WordList.of("seat", {index: filter(None, names) for index, names in forms.items()})


@dataclass(frozen=True)
class Offer:
    intent: Intent
    # Puts it as a yes-or-no question.
    proposal: Line
    # In a list, if the intent's own words wouldn't do.
    name: "Arg | None" = None
    # Only those of one group are listed together.
    group: str = ""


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
    # It is asked again for each part of a whole, so one breath may answer it more than once.
    in_parts: bool = False
    # Other moves that a screen has buttons for, so that it is no dead end.
    ways_out: tuple[Intent, ...] = ()
    # Further moves that a screen's picture offers, such as asking about any part on a checklist.
    pictured: tuple[Intent, ...] = ()
    # For a child who is led: all that can be proposed, the best first, and what comes before it.
    offers: tuple[Offer, ...] = ()
    lead_in: Lines = ()
    # She has been told all the `things` by then.
    lists_when_led: bool = False
    # A little player can answer it as it stands, so she is led only if she has asked to be.
    is_easy_enough: bool = False
    # What "the last one" counts among, where that isn't `things`.
    listed: tuple[Intent, ...] | None = None
    # What a yes would take. The dialogue sets it.
    proposing: Intent | None = None

    @property
    def things(self) -> tuple[Intent, ...]:
        return things_among(self.choices) if self.listed is None else self.listed


def things_among(choices: Iterable[Intent]) -> tuple[Intent, ...]:
    """Not "more", or "final guess"."""
    return tuple(each for each in choices if each.args)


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
    offers = tuple(Offer(c, say("is_it", player=p)) for c, p in zip(choices, players, strict=True))
    return Question(
        WHO, (*prompt, options), choices, (seat_words(seats),), offers=offers, lead_in=prompt
    )
