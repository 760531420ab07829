"""The state of a conversation, and what can happen to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from voice_games.core.game import Match, Registry
from voice_games.core.hearing import Lesson
from voice_games.core.inputs import Button
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import Line, Lines
from voice_games.core.party import Profile, Seat, Skill
from voice_games.core.theme import Theme


@dataclass(frozen=True)
class HostConfig:
    """What stays the same for as long as the host runs."""

    games: Registry
    theme: Theme
    animals: tuple[Seat, ...]
    computers: tuple[Seat, ...]
    wake_phrase: str
    # Players that a parent has named in the settings.
    family: tuple[Seat, ...] = ()
    max_volume: float = 1.0
    # Nobody is there to start it again, so it sleeps instead of exiting.
    unattended: bool = False
    # Nobody's own wordiness counts.
    all_brief: bool = False


@dataclass(frozen=True)
class Preferences:
    speed: float = 1.0
    volume: float = 0.7
    brief: bool = False


@dataclass(frozen=True)
class Plan:
    """What is known so far about the game to come."""

    game: str = ""
    boxed: bool = False
    computers: int = 0
    skill: Skill = "easy"
    equal_turns: bool = False


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class OfferSaved:
    match: Match


@dataclass(frozen=True)
class RollCall:
    asking: int = 0
    present: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class HowMany:
    pass


@dataclass(frozen=True)
class WhoStarts:
    people: tuple[Seat, ...]


@dataclass(frozen=True)
class Playing:
    match: Match
    # The step of the real box's set-up that is being read, or 0.
    setup: int = 0


@dataclass(frozen=True)
class Finished:
    match: Match


@dataclass(frozen=True)
class Done:
    pass


Phase: TypeAlias = Menu | OfferSaved | RollCall | HowMany | WhoStarts | Playing | Finished | Done


@dataclass(frozen=True)
class Confirming:
    """A yes-or-no question that stands in front of the phase's own."""

    intent: Intent
    prompt: Line
    # What a no means: the host misheard, the next choice or older game is wanted, or nothing.
    kind: Literal["heard", "choice", "old_game", "proposal"]
    # As in the Heard that is being checked.
    runner_up: Intent | None = None
    sounded_like: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scan:
    """How far one-button play has read through the choices."""

    position: int
    menu: bool = False
    picked: Intent | None = None


@dataclass(frozen=True)
class Session:
    seed: int
    phase: Phase = field(default_factory=Menu)
    plan: Plan = Plan()
    preferences: Preferences = Preferences()
    # Saved games that are not being played, the latest first.
    saved_games: tuple[Match, ...] = ()
    # Games that were passed over for a new one, and can be brought back. The latest first.
    replaced_games: tuple[Match, ...] = ()
    profiles: tuple[Profile, ...] = ()
    confirming: Confirming | None = None
    misses: int = 0
    # What the host has wrongly heard at this question.
    refused: tuple[Intent, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    asleep: bool = False
    scan: Scan | None = None
    # For "repeat" and "what happened".
    told: Lines = ()
    asked: Lines = ()
    recent: tuple[Lines, ...] = ()
    # How often each line has been said, so that its variants take turns.
    takes: Mapping[str, int] = field(default_factory=dict)

    @property
    def match(self) -> Match | None:
        return self.phase.match if isinstance(self.phase, Playing | Finished) else None


@dataclass(frozen=True)
class Silence:
    """The first and second nudge, then time to sleep."""

    stage: Literal[1, 2, 3]


@dataclass(frozen=True)
class Notice:
    """Something to tell the players before asking the same question again."""

    lines: Lines = ()


Signal: TypeAlias = Heard | Silence | Button | Notice


@dataclass(frozen=True)
class Reply:
    """The new session, what the host tells, and then what it asks."""

    session: Session
    told: Lines = ()
    # Inside the dialogue, None stands for the current question's own prompt.
    asked: Lines | None = None

    @property
    def lines(self) -> Lines:
        return self.told + (self.asked or ())
