"""The state of a conversation, and what can happen to it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from voice_games.core.game import Match, Registry
from voice_games.core.hearing import Lesson
from voice_games.core.inputs import Button
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import Line, Lines
from voice_games.core.memory import Memory
from voice_games.core.party import LastGame, Level, Profile, Seat, Skill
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
    min_volume: float = 0.1
    # For a player who wants to be another animal.
    spare_animals: tuple[Seat, ...] = ()
    # The players whose level a parent has set, by `name_key`.
    levels_set: frozenset[str] = frozenset()
    # The host's own, by name.
    themes: Callable[[str], Theme] | None = None
    # To offer as the family plays on. None are, to a family with its own.
    themes_to_offer: tuple[str, ...] = ()
    # The name of the player whom the switch belongs to.
    switch_player: str = ""
    # Lets a screen pair, and says how. None while the page is off.
    page: Callable[[], Line] | None = None

    def next_theme(self, session: "Session") -> Theme:
        return self.themes(session.theme) if self.themes and session.theme else self.theme

    def theme_in_play(self, session: "Session") -> Theme:
        return session.match.party.theme if session.match else self.next_theme(session)


@dataclass(frozen=True)
class Preferences:
    speed: float = 1.0
    volume: float = 0.7
    brief: bool = False
    effects: bool = True


@dataclass(frozen=True)
class Plan:
    """What is known so far about the game to come."""

    game: str = ""
    boxed: bool = False
    computers: int = 0
    skill: Skill = "easy"
    equal_turns: bool = False
    # Those who have given a name, or chosen an animal, before being counted.
    named: tuple[Seat, ...] = ()
    # Asked for between games, so it is for everyone.
    level: Level | None = None
    asks_levels: bool = True
    # They hold for each game that has them.
    house_rules: tuple[Intent, ...] = ()


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class OfferSaved:
    match: Match


@dataclass(frozen=True)
class OfferAgain:
    last: LastGame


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
class WhichLevel:
    """Asks the first of them who has never had one."""

    people: tuple[Seat, ...]


@dataclass(frozen=True)
class Playing:
    match: Match
    # The step of the real box's set-up that is being read, or 0.
    setup: int = 0


@dataclass(frozen=True)
class Finished:
    match: Match
    # For the next game, in turn order.
    people: tuple[Seat, ...]


@dataclass(frozen=True)
class Done:
    # A game whose last move has yet to be stored.
    match: Match | None = None


Phase: TypeAlias = (
    Menu
    | OfferSaved
    | OfferAgain
    | RollCall
    | HowMany
    | WhoStarts
    | WhichLevel
    | Playing
    | Finished
    | Done
)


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
    own_words: bool = False
    # What to propose after a no.
    otherwise: "Confirming | None" = None


def proposals(offers: Iterable[tuple[Intent, Line]]) -> Confirming | None:
    """Each in turn, until one gets a yes."""
    first = None
    for intent, prompt in reversed(list(offers)):
        first = Confirming(intent, prompt, "proposal", otherwise=first)
    return first


@dataclass(frozen=True)
class Offering:
    """How the question is being put, until it is answered. With nothing `among`, as it stands."""

    among: tuple[Intent, ...] = ()
    # The first is proposed, or all are listed, or a hint has named the first.
    how: Literal["proposed", "narrowed", "hinted"] = "proposed"


ScanMenu: TypeAlias = Literal["", "things", "settings"]


@dataclass(frozen=True)
class Scan:
    """How far one-button play has read through the choices."""

    position: int
    menu: ScanMenu = ""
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
    offering: Offering | None = None
    # The ids of players who have taken to being led, until they next answer for themselves.
    led: frozenset[str] = frozenset()
    last_game: LastGame | None = None
    misses: int = 0
    # The last thing said, though it may have been for the host, got no reply.
    left_unanswered: bool = False
    # What the host has wrongly heard at this question.
    refused: tuple[Intent, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    asleep: bool = False
    # Asleep, but more easily woken.
    paused: bool = False
    # A request for turn-taking to answer, since that has the clock.
    about_time: Intent | None = None
    # A limit has only just been said aloud, so "cancel that" is about the limit.
    limit_is_new: bool = False
    # The ids of players who will miss their next turn.
    skipping: tuple[str, ...] = ()
    # By player id: how many lucky moves in a row, or unlucky ones if it is negative.
    runs: Mapping[str, int] = field(default_factory=dict)
    scan: Scan | None = None
    # For "repeat" and "what happened".
    told: Lines = ()
    asked: Lines = ()
    recent: tuple[Lines, ...] = ()
    # By player id: what everyone was told of their last move.
    last_moves: Mapping[str, Lines] = field(default_factory=dict)
    memory: Memory = field(default_factory=Memory)
    said_in_this_game: Mapping[str, int] = field(default_factory=dict)
    # One of the host's own, chosen by voice for the games to come.
    theme: str = ""
    # The ids of players whose last move wasn't made with the switch, and of those whose was.
    speaking: frozenset[str] = frozenset()
    switching: frozenset[str] = frozenset()

    @property
    def match(self) -> Match | None:
        return self.phase.match if isinstance(self.phase, Playing | Finished | Done) else None

    @property
    def players(self) -> tuple[Seat, ...]:
        match self.phase:
            case Playing(match):
                return match.party.seats
            case WhoStarts(people) | WhichLevel(people) | Finished(_, people):
                return people
        return self.plan.named


@dataclass(frozen=True)
class Silence:
    """The first and second nudge, then time to sleep, or for a pause to become a sleep."""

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


Command: TypeAlias = Callable[[HostConfig, Session, Intent], Reply]
