"""One Question drives the prompt, the parser, the recogniser, help and the button scan."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from voice_games.core.intent import Intent
from voice_games.core.line import Arg, Line, Lines, Section
from voice_games.core.party import Seat


@dataclass(frozen=True)
class WordList:
    """The values of a `{slot}` in the templates, each with its aliases, the usual one first."""

    name: str
    values: tuple[tuple[str, tuple[str, ...]], ...]

    @classmethod
    def of(cls, name: str, values: Mapping[str, Iterable[str]]) -> "WordList":
        pairs = ((value, tuple(forms)) for value, forms in values.items())
        return cls(name, tuple(pair for pair in pairs if pair[1]))


def seat_words(seats: Sequence[Seat]) -> WordList:
    """A word list of the players' names, with their seat numbers as values."""
    forms = {str(index): (seat.name, seat.sounds_like) for index, seat in enumerate(seats)}
    return WordList.of("seat", {index: filter(None, names) for index, names in forms.items()})


@dataclass(frozen=True)
class Offer:
    """A choice that the host can propose on its own, or name in a short list."""

    intent: Intent
    # The line that proposes the choice as a yes-or-no question.
    proposal: Line
    # What to call the choice in a list, if the intent's own words wouldn't do.
    name: "Arg | None" = None
    # Only offers of the same group are listed together.
    group: str = ""


@dataclass(frozen=True)
class Question:
    context: str
    prompt: Lines = ()
    # The answers that would move the game on now, in the order they are offered.
    choices: tuple[Intent, ...] = ()
    words: tuple[WordList, ...] = ()
    # The seat that is being asked, or None if the question is for nobody in particular.
    seat: int | None = None
    # Further contexts whose answers are accepted.
    also: tuple[str, ...] = ()
    # Whether the host may offer to pick one of the choices itself.
    delegable: bool = False
    # People are meant to talk among themselves now, so nothing counts as a miss.
    chatty: bool = False
    # The answer is hidden from another player, so a button press must not give it away.
    secret: bool = False
    # `choices` holds every allowed move of its kind, and not just suggestions.
    closed: bool = False
    # An answer may be the start of a longer one, so the host waits longer for its end.
    unhurried: bool = False
    # The question is asked for each part of a whole, so one utterance may answer several times.
    in_parts: bool = False
    # Other moves that a screen has buttons for, so that the screen is never a dead end.
    ways_out: tuple[Intent, ...] = ()
    # Further moves that a screen's picture offers, such as asking about any part on a checklist.
    pictured: tuple[Intent, ...] = ()
    # For a child who is led (offered one choice at a time): the choices that can be proposed, the
    # best first, and the lines said before the first proposal.
    offers: tuple[Offer, ...] = ()
    lead_in: Lines = ()
    # A led child has already heard all the `things`, so she can still pick one by its place.
    lists_when_led: bool = False
    # A little player can answer the question as it stands, so she is led only if she asks to be.
    is_easy_enough: bool = False
    # The list that "the last one" refers to. None means the choices that have arguments.
    listed: tuple[Intent, ...] | None = None
    # The choice that a yes would make, if one is being proposed.
    proposing: Intent | None = None

    @property
    def things(self) -> tuple[Intent, ...]:
        return things_among(self.choices) if self.listed is None else self.listed


def things_among(choices: Iterable[Intent]) -> tuple[Intent, ...]:
    """The choices that name something, which leaves out those like "more" or "final guess"."""
    return tuple(each for each in choices if each.args)


WHO = "who"


def ask_who(prompt: Lines, seats: Sequence[Seat], among: Sequence[int]) -> Question:
    """A question that asks the players to pick one of the seats in `among`.

    The options are numbered unless all are animals or computers, since the recogniser may not know
    a person's name.
    """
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
