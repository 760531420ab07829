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
    """The result of a move: the new state, and what the host says about it."""

    state: State
    lines: Lines = ()
    # How undo treats a change of state: it returns to just before the move ("point"), passes over
    # the move ("skip"), or can't go back past it ("barrier").
    undo: Literal["point", "skip", "barrier"] = "point"
    # A move that the last of `lines` proposes as a yes-or-no question.
    offer: Intent | None = None
    # A move that `lines` hint at, which a yes then makes.
    hints: Intent | None = None
    # A summary of a computer's move, said when computers are quick. None means say all of `lines`.
    gist: Lines | None = None
    # Whether a move that depends on chance went well. None for any other move.
    lucky: bool | None = None
    # The seat that moved, if not the one being asked. `lines` must then name that player.
    mover: int | None = None
    # Lines said after the move that belong to no player's move, such as a new round.
    news: Lines = ()


class Game(ABC, Generic[State]):
    """A game's rules, bound to one party. States are frozen dataclasses, and methods are pure."""

    id: ClassVar[str]
    seat_counts: ClassVar[range]
    state_type: ClassVar[type]
    # How many steps it takes to set up the real box. 0 for a game played by ear.
    setup_steps: ClassVar[int] = 0
    # What a player is dealt depends on her level, so a lowered level stays low until the next game.
    deals_by_level: ClassVar[bool] = False
    # The prompt contexts that hold the game's facts, so players can still ask after the game.
    fact_contexts: ClassVar[tuple[str, ...]] = ()
    # The names of the intents that switch on a house rule when passed to `act`.
    house_rules: ClassVar[tuple[str, ...]] = ()

    def __init__(self, party: Party) -> None:
        self.party = party
        self.seats = party.seats
        self.theme = party.theme

    @abstractmethod
    def start(self, seed: int) -> Outcome[State]: ...

    @abstractmethod
    def question(self, state: State) -> Question:
        """The question for the person or computer to move. Call only while the game is not over."""

    @abstractmethod
    def act(self, state: State, intent: Intent) -> Outcome[State]:
        """Applies `score`, `hint`, or any intent of the question's contexts that is not a fact."""

    @abstractmethod
    def winners(self, state: State) -> tuple[int, ...] | None:
        """The winning seats, or None until the game is over."""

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
        """Whether this party could have reached the state. A save may be damaged or edited."""

    @abstractmethod
    def passed(self, state: State) -> Outcome[State]:
        """Passes the turn of the player who is being asked."""

    @abstractmethod
    def joined(self, state: State) -> Outcome[State]:
        """Adds a newcomer to the state. The party already has the newcomer as its last seat."""

    @abstractmethod
    def left(self, state: State, seat: int) -> Outcome[State]:
        """Removes a seat from the state. The party still includes that seat."""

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
        """The move that submits the face on a seat's own screen, or None if not allowed now."""
        return None

    def sketched(self, state: State, seat: int, parts: Sequence[str]) -> State | None:
        """The state with the unfinished face on a seat's screen, or None if not allowed now."""
        return None

    @property
    def title(self) -> Line:
        return Line(f"{self.id}.title")

    def first_person(self, but_for: Collection[int] = ()) -> int | None:
        """The first seat that holds a person and not a computer, skipping those in `but_for`."""
        people = (n for n, seat in enumerate(self.seats) if not seat.computer)
        return next((n for n in people if n not in but_for), None)

    def are_seats(self, *numbers: int) -> bool:
        return all(0 <= number < len(self.seats) for number in numbers)

    def setup(self, state: State, step: int) -> Line:
        """One step of laying out the real box, counted from 1."""
        return Line(f"{self.id}.setup_{step}")

    def suggest(self, state: State) -> Intent:
        """The move that a computer would make in the seat being asked."""
        return self.question(state).choices[0]

    def put_away(self, state: State, before: "Game[State]") -> Lines:
        """Lines that tell the player being asked what lowering her level has taken out of play."""
        return ()

    def rewind(self, earlier: State, now: State) -> State | None:
        """The state that undo returns to, or None if going back would give a secret away."""
        return earlier


@dataclass(frozen=True)
class Edition:
    """A game's two forms: played by ear, and played with its real box if it has one."""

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
    # The earlier states that undo can return to, the oldest first.
    history: tuple[Any, ...] = ()

    @property
    def slot(self) -> str:
        return save_slot(self.game, self.boxed)

    def rules(self, registry: Registry) -> Game[Any]:
        return registry[self.game].form(self.boxed)(self.party)

    def question(self, registry: Registry) -> Question:
        """The game's current question. Cached, since every step asks for it many times."""
        if not self._question:
            self._question.append(self.rules(registry).question(self.state))
        return self._question[0]

    @cached_property
    def _question(self) -> list[Question]:
        return []


def save_slot(game: str, boxed: bool) -> str:
    """The name that a game is saved under. Each slot holds one saved game."""
    return f"{game}-table" if boxed else game


def without_item(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


def renumbered(seats: Iterable[int], gone: int) -> tuple[int, ...]:
    """The seat numbers as they are once seat `gone` has left, with that seat dropped."""
    return tuple(seat - (seat > gone) for seat in seats if seat != gone)


def turn_without(turn: int, gone: int, seats: int) -> int:
    """The seat to move once seat `gone` has left. A leaver's turn goes to the next seat."""
    return (turn - (turn > gone)) % (seats - 1)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
