"""The state of a conversation, and what can happen to it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, TypeAlias

from voice_games.core.game import Match, Registry
from voice_games.core.hearing import Lesson
from voice_games.core.inputs import Button
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import Line, Lines
from voice_games.core.memory import Memory
from voice_games.core.party import Level, Seat
from voice_games.core.theme import Theme
from voice_games.household.players.profiles import LastGame, Profiles
from voice_games.household.settings.declarations import Settings


class Themes(Protocol):
    """The themes that can be chosen, by the name that the `theme` setting would have."""

    hosts_own: tuple[str, ...]
    familys_own: tuple[str, ...]

    def theme(self, name: str) -> Theme: ...

    def name_in_force(self, name: str) -> str: ...


@dataclass(frozen=True)
class HostConfig:
    """The games, themes, characters and start-up options that the dialogue works with.

    The dialogue only reads this. The app replaces it when the settings or themes are reloaded.
    """

    games: Registry
    themes: Themes
    animals: tuple[Seat, ...]
    # For a player who wants to be another animal.
    spare_animals: tuple[Seat, ...]
    computers: tuple[Seat, ...]
    # Nobody is there to restart the host, so it sleeps instead of exiting.
    unattended: bool = False
    # The host was started with `--brief`, which overrides each player's own wordiness.
    all_brief: bool = False
    # Opens pairing for a screen, and returns the line that says how. None while the page is off.
    page: Callable[[], Line] | None = None

    def next_theme(self, session: "Session") -> Theme:
        return self.themes.theme(session.settings.theme)

    def theme_in_play(self, session: "Session") -> Theme:
        return session.match.party.theme if session.match else self.next_theme(session)

    def own_theme(self, session: "Session") -> str:
        """The name of the theme that the family means by "our theme". Empty if they have none."""
        own, hosts = self.themes.familys_own, self.themes.hosts_own
        in_force, last = self.themes.name_in_force(session.settings.theme), session.memory.own_theme
        if in_force in own or in_force not in ("", *hosts):
            return in_force
        # A theme outside the themes folder is named by its path, so it isn't in `own`.
        return last if last in own or (last and not own) else next(iter(own), "")


@dataclass(frozen=True)
class Plan:
    """What is known so far about the game to come."""

    game: str = ""
    boxed: bool = False
    computers: int = 0
    # How many people will play, if that was said before the host asked.
    people: int = 0
    # The computers that have been asked for by name.
    invited: tuple[str, ...] = ()
    # Players who have given a name, or chosen an animal, before the players were counted.
    named: tuple[Seat, ...] = ()
    # A level that was asked for between games, and so applies to everyone.
    level: Level | None = None
    # Whether to ask new players for a level. False if the players were named at start-up.
    asks_levels: bool = True
    # The house rules asked for. Each applies to every game that has it.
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
    # The index, in `settings.family`, of the player being asked about.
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
    """The phase that asks for the level of the first of `people` who has never had one."""

    people: tuple[Seat, ...]


@dataclass(frozen=True)
class Playing:
    match: Match
    # The step of the real box's set-up that is being read, or 0.
    setup: int = 0


@dataclass(frozen=True)
class Finished:
    match: Match
    # The people for the next game, in turn order.
    people: tuple[Seat, ...]
    # How many of this game's computers stay for the next, once the players have said.
    most_computers: int | None = None


@dataclass(frozen=True)
class Done:
    # The game that a time limit ended, kept here so that its last move still gets saved.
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
    """A yes-or-no question (a "check") that is asked before the phase's own question."""

    intent: Intent
    prompt: Line
    # What a no means: the host misheard ("heard"), the next choice or an older game is wanted
    # ("choice", "old_game"), or just no ("proposal").
    kind: Literal["heard", "choice", "old_game", "proposal"]
    # These three are copied from the Heard that is being checked.
    runner_up: Intent | None = None
    own_words: bool = False
    then: tuple[Heard, ...] = ()
    # What the host had told before it asked this.
    told: Lines = ()
    # What to ask after a no: the next proposal, or the question that a doubtful command broke into.
    otherwise: "Confirming | None" = None


def proposals(offers: Iterable[tuple[Intent, Line]]) -> Confirming | None:
    """Chains yes-or-no proposals, to be asked in turn until one gets a yes."""
    first = None
    for intent, prompt in reversed(list(offers)):
        first = Confirming(intent, prompt, "proposal", otherwise=first)
    return first


@dataclass(frozen=True)
class Offering:
    """Narrows the open question to a few choices. An empty offering leaves the question whole."""

    among: tuple[Intent, ...] = ()
    # The first choice is proposed, or all are listed, or a hint has named the first.
    how: Literal["proposed", "narrowed", "hinted"] = "proposed"
    # The player asked for one choice at a time, as by saying yes to a list.
    requested: bool = False


@dataclass(frozen=True)
class Unsettled:
    """A word or two that a player said, kept until it is known which choice she meant."""

    player: str
    # These two are copied from the Heard that the words came in.
    sound: int | None
    was_like: frozenset[int]
    # The choice that the host was proposing, if these words were a reply that it didn't understand.
    in_reply_to: Intent | None


@dataclass(frozen=True)
class Taught:
    """A lesson, with the utterance and the move that it was learned from."""

    lesson: Lesson
    said: Unsettled
    # The game's state before the move that showed what the sound meant. None in the lobby.
    state: object = field(compare=False)


ScanMenu: TypeAlias = Literal["", "things", "settings"]


@dataclass(frozen=True)
class Scan:
    """How far one-button play has read through the choices."""

    position: int
    menu: ScanMenu = ""
    # A secret pick, held back until the remaining choices have been read out.
    picked: Intent | None = None


@dataclass(frozen=True)
class Session:
    seed: int
    phase: Phase = field(default_factory=Menu)
    plan: Plan = Plan()
    # The values in force. What the dialogue changes here is written to the settings file.
    settings: Settings = field(default_factory=Settings)
    # Saved games that are not being played, the latest first.
    saved_games: tuple[Match, ...] = ()
    # Games that were passed over for a new one, and can be brought back. The latest first.
    replaced_games: tuple[Match, ...] = ()
    profiles: Profiles = field(default_factory=Profiles)
    confirming: Confirming | None = None
    offering: Offering | None = None
    # The ids of players who get one proposal at a time, until they next name a choice themselves.
    led: frozenset[str] = frozenset()
    # How many answers in a row the host has failed to understand.
    misses: int = 0
    # The last utterance got no reply, though it may have been meant for the host.
    left_unanswered: bool = False
    # The host's guesses that the player has said no to, at this question.
    refused: tuple[Intent, ...] = ()
    # Sounds and lessons on how the players say their choices. They are never saved.
    unsettled: tuple[Unsettled, ...] = ()
    lessons: tuple[Taught, ...] = ()
    asleep: bool = False
    # Set along with `asleep` during a pause, from which the host is more easily woken.
    paused: bool = False
    # There has been no move since a wind-down was asked for, so "cancel that" cancels it.
    wind_down_is_new: bool = False
    # The ids of players who will miss their next turn.
    skipping: tuple[str, ...] = ()
    # By player id: how many lucky moves in a row, or unlucky ones if it is negative.
    runs: Mapping[str, int] = field(default_factory=dict)
    scan: Scan | None = None
    # An invitation that the host hasn't waited for, so the next line may answer it.
    invited: Line | None = None
    # The last reply's statements and its question, for "repeat".
    told: Lines = ()
    asked: Lines = ()
    # The public lines of the last few moves and announcements, for "what happened".
    recent: tuple[Lines, ...] = ()
    # By player id: what everyone was told of their last move.
    last_moves: Mapping[str, Lines] = field(default_factory=dict)
    memory: Memory = field(default_factory=Memory)
    said_in_this_game: Mapping[str, int] = field(default_factory=dict)
    # The ids of players who have moved only without the switch, and of those who have used it.
    not_switching: frozenset[str] = frozenset()
    switching: frozenset[str] = frozenset()

    def choosing(self, **values: Any) -> "Session":
        """This session with the given settings changed."""
        return replace(self, settings=self.settings.with_values(**values))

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
    """Nobody has answered. Stages 1 and 2 nudge; 3 sleeps, or turns a pause into a sleep."""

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
    # A request about time, passed on to the limits, since the dialogue has no clock.
    about_time: Intent | None = None

    @property
    def lines(self) -> Lines:
        return self.told + (self.asked or ())


Command: TypeAlias = Callable[[HostConfig, Session, Intent], Reply]
