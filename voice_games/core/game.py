"""The one interface between the host and a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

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


class Game(ABC, Generic[State]):
    """A game as one party plays it. States are frozen dataclasses, and every method is pure."""

    id: ClassVar[str]
    seat_counts: ClassVar[range]
    state_type: ClassVar[type]
    # Played with the real box, after this many steps of set-up.
    setup_steps: ClassVar[int] = 0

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
        """Takes any intent of the question's contexts, and `score` and `hint`."""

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

    def are_seats(self, *numbers: int) -> bool:
        return all(0 <= number < len(self.seats) for number in numbers)

    def setup(self, state: State, step: int) -> Line:
        """One step of laying out the real box, counted from 1."""
        return Line(f"{self.id}.setup_{step}")

    def suggest(self, state: State) -> Intent:
        """The move of a computer in the seat being asked."""
        return self.question(state).choices[0]

    def rewind(self, earlier: State, now: State) -> State:
        """The state that undo returns to. Override to hide again what has been revealed."""
        return earlier


@dataclass(frozen=True)
class Edition:
    """A game in its two forms."""

    spoken: type[Game[Any]]
    boxed: type[Game[Any]]

    def form(self, boxed: bool) -> type[Game[Any]]:
        return self.boxed if boxed else self.spoken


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


def save_slot(game: str, boxed: bool) -> str:
    """There is one saved game for each slot."""
    return f"{game}-table" if boxed else game


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
