"""The one interface between the host and a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from voice_games.core.facts import Fact
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines
from voice_games.core.party import Party
from voice_games.core.question import Question, WordList

State = TypeVar("State")
T = TypeVar("T")


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    lines: Lines = ()
    # When the state changed: undo comes back to just before this ("point"), passes over it
    # ("skip"), or can't go back past it ("barrier").
    undo: Literal["point", "skip", "barrier"] = "point"
    # The last line proposes this as a yes-or-no question.
    offer: Intent | None = None
    # The lines have hinted at this move, so a yes makes it.
    hints: Intent | None = None
    # Of a computer's move, all that an expert need hear. With None, that is all of it.
    gist: Lines | None = None
    # For a move that is down to chance.
    lucky: bool | None = None
    # Whose move it is, if not that of the player who is being asked. The lines then name her.
    mover: int | None = None
    # What is told next, and is nobody's move.
    news: Lines = ()


class Game(ABC, Generic[State]):
    """A game as one party plays it. States are frozen dataclasses, and every method is pure."""

    id: ClassVar[str]
    seat_counts: ClassVar[range]
    state_type: ClassVar[type]
    # Played with the real box, after this many steps of set-up.
    setup_steps: ClassVar[int] = 0
    # A player's level changes what they are dealt, so she can't go up again once she has gone down.
    deals_by_level: ClassVar[bool] = False
    # Where its facts are in the prompts, so that they can still be asked once it is over.
    fact_contexts: ClassVar[tuple[str, ...]] = ()
    # The names of the intents that `act` takes to switch one on.
    house_rules: ClassVar[tuple[str, ...]] = ()

    def __init__(self, party: Party) -> None:
        self.party = party
        self.seats = party.seats
        self.theme = party.theme

    @abstractmethod
    def start(self, seed: int) -> Outcome[State]: ...

    @abstractmethod
    def question(self, state: State) -> Question:
        """What is being asked, of a person or a computer. Only while there is no result."""

    @abstractmethod
    def act(self, state: State, intent: Intent) -> Outcome[State]:
        """Takes any intent of the question's contexts but the facts, and `score` and `hint`."""

    @abstractmethod
    def winners(self, state: State) -> tuple[int, ...] | None:
        """None until the game is over."""

    @abstractmethod
    def ending(self, state: State) -> Lines: ...

    @abstractmethod
    def recap(self, state: State) -> Lines:
        """Where things stand, for players coming back."""

    @abstractmethod
    def public_view(self, state: State) -> dict[str, Any]: ...

    @abstractmethod
    def words(self) -> tuple[WordList, ...]:
        """Every word list that the game's contexts use."""

    @abstractmethod
    def is_possible(self, state: State) -> bool:
        """Whether this party could have reached it. A save may have been damaged or edited."""

    @abstractmethod
    def passed(self, state: State) -> Outcome[State]:
        """The player who is being asked gives the turn away."""

    @abstractmethod
    def joined(self, state: State) -> Outcome[State]:
        """The party's last seat is new, and the state doesn't have it yet."""

    @abstractmethod
    def left(self, state: State, seat: int) -> Outcome[State]:
        """The party still has this seat, and the state that is returned doesn't."""

    @abstractmethod
    def between_rounds(self, state: State) -> bool:
        """Whether stopping now would be fair to everyone."""

    @abstractmethod
    def scene(self, state: State, seat: int | None) -> dict[str, Any]:
        """What the page draws for this seat, or for the table. Its `kind` names the drawing."""

    def facts(self, state: State) -> tuple[Fact, ...]:
        return ()

    def looking_away(self, state: State) -> int | None:
        """The seat that must neither hear nor see what is being asked."""
        return None

    def move_out_of_turn(self, state: State, seat: int, parts: Sequence[str]) -> Intent | None:
        """The move for what a seat has put together on the page, if it may make it now."""
        return None

    def sketched(self, state: State, seat: int, parts: Sequence[str]) -> State | None:
        """With what a seat has put together on the page so far. None if it may not just now."""
        return None

    @property
    def title(self) -> Line:
        return Line(f"{self.id}.title")

    def first_person(self, but_for: Collection[int] = ()) -> int | None:
        people = (n for n, seat in enumerate(self.seats) if not seat.computer)
        return next((n for n in people if n not in but_for), None)

    def are_seats(self, *numbers: int) -> bool:
        return all(0 <= number < len(self.seats) for number in numbers)

    def setup(self, state: State, step: int) -> Line:
        """One step of laying out the real box, counted from 1."""
        return Line(f"{self.id}.setup_{step}")

    def suggest(self, state: State) -> Intent:
        """The move of a computer in the seat being asked."""
        return self.question(state).choices[0]

    def put_away(self, state: State, before: "Game[State]") -> Lines:
        """What going down a level has changed for the player who is being asked."""
        return ()

    def rewind(self, earlier: State, now: State) -> State | None:
        """The state that undo returns to, or None if going back would give a secret away."""
        return earlier


@dataclass(frozen=True)
class Edition:
    """A game by ear, and with its real box if there is one."""

    spoken: type[Game[Any]]
    boxed: type[Game[Any]] | None = None

    def form(self, boxed: bool) -> type[Game[Any]]:
        return self.boxed if boxed and self.boxed else self.spoken


Registry: TypeAlias = Mapping[str, Edition]


@dataclass(frozen=True)
class Match:
    """A game in progress: all that a save holds."""

    game: str
    boxed: bool
    party: Party
    state: Any
    history: tuple[Any, ...] = ()

    @property
    def slot(self) -> str:
        return save_slot(self.game, self.boxed)

    def rules(self, registry: Registry) -> Game[Any]:
        return registry[self.game].form(self.boxed)(self.party)

    def question(self, registry: Registry) -> Question:
        """It is worked out once, since every step asks for it many times."""
        if not self._question:
            self._question.append(self.rules(registry).question(self.state))
        return self._question[0]

    @cached_property
    def _question(self) -> list[Question]:
        return []


def save_slot(game: str, boxed: bool) -> str:
    """There is one saved game for each slot."""
    return f"{game}-table" if boxed else game


def without_item(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


def renumbered(seats: Iterable[int], gone: int) -> tuple[int, ...]:
    return tuple(seat - (seat > gone) for seat in seats if seat != gone)


def turn_without(turn: int, gone: int, seats: int) -> int:
    """If it was the leaver's, it goes to the seat after."""
    return (turn - (turn > gone)) % (seats - 1)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
