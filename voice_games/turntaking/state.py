"""Turn-taking's state. Its `floor` says whether the host is storing, speaking or listening."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from voice_games.core.game import Match
from voice_games.core.intent import Intent
from voice_games.core.line import Lines
from voice_games.core.question import Question
from voice_games.dialogue.session import Reply
from voice_games.household.limits.deadline import Deadline
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.effects import Effect, Listen
from voice_games.turntaking.narration import Narration, Passages
from voice_games.turntaking.silence import Quiet


@dataclass(frozen=True)
class Starting:
    pass


@dataclass(frozen=True)
class Storing:
    """The host is waiting for `Stored`, since a reply is told only after it has been saved."""

    reply: Reply
    before: Conversation
    # The answer that `reply` responds to, if that answer was spoken.
    spoken: Intent | None


@dataclass(frozen=True)
class DrumRoll:
    """A spoken move has been made, but nothing is revealed, so it can still be changed."""

    narration: Narration
    reveal: Passages
    before: Conversation
    spoken: Intent
    # Set once the drum has stopped, while someone finishes what they began to say.
    waits_until: float | None = None


@dataclass(frozen=True)
class Telling:
    narration: Narration
    spoken: Intent | None
    # Set once an invitation has been said, while the host waits for a shout or a noise.
    waits_until: float | None = None


@dataclass(frozen=True)
class Listening:
    since: float


@dataclass(frozen=True)
class Ended:
    pass


Floor: TypeAlias = Starting | Storing | DrumRoll | Telling | Listening | Ended


@dataclass(frozen=True)
class Equipment:
    """The input and output devices that the host has. The defaults describe typed play."""

    recogniser: bool = False
    narrator: bool = False
    button: Literal["off", "scan", "talk"] = "off"
    # Print numbered choices, for someone who reads at a terminal.
    lists_choices: bool = False
    page: bool = False
    fallback_recogniser: bool = False
    speaker: bool = True
    microphone_fault: str = ""
    microphone_gave_sound: bool = False
    keyboard: Literal["unused", "used", "closed"] = "unused"

    @property
    def can_hear(self) -> bool:
        return self.recogniser and self.speaker and not self.microphone_fault

    @property
    def waits_after_inviting(self) -> bool:
        return self.narrator and self.can_hear


@dataclass(frozen=True)
class State:
    conversation: Conversation
    equipment: Equipment = field(default_factory=Equipment)
    deadline: Deadline = field(default_factory=Deadline)
    floor: Floor = field(default_factory=Starting)
    quiet: Quiet = field(default_factory=Quiet)
    # Someone who may be a player is speaking now.
    talking: bool = False
    # When push-to-talk stops listening.
    pushed_until: float | None = None
    # Results that were cut off or played to no speaker. They are told with the next reply.
    owed: Lines = ()
    # A finished game whose `game_over` waits for its ending to be told.
    ending: Match | None = None
    # A typed line still awaits its `listening` event. Every line gets one, even if nothing changes.
    line_unanswered: bool = False
    time_up_unreported: bool = False
    # The latest narration, which a screen paces for itself when there is no narrator.
    narration: Narration = field(default_factory=lambda: Narration(0, ()))
    # The latest Listen, and the question that its ticket stands for.
    attention: Listen = field(default_factory=Listen)
    ticket_for: tuple[Question, Match | None] | None = None

    @property
    def ears_open(self) -> bool:
        pushed = self.equipment.button != "talk" or self.pushed_until is not None
        return self.equipment.recogniser and pushed


@dataclass(frozen=True)
class Step:
    """A transition that is being worked out: the state so far, and the effects so far."""

    state: State
    now: float
    effects: tuple[Effect, ...] = ()

    def set(self, **changes: Any) -> "Step":
        return replace(self, state=replace(self.state, **changes))

    def equip(self, **changes: Any) -> "Step":
        return self.set(equipment=replace(self.state.equipment, **changes))

    def do(self, *effects: Effect) -> "Step":
        return replace(self, effects=self.effects + effects)
