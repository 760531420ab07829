"""The events that `machine.advance` takes. The players' own inputs are in `core/inputs.py`."""

from dataclasses import dataclass
from typing import TypeAlias

from voice_games.core.inputs import (
    FirstSound,
    Input,
    KeyboardClosed,
    SoundLost,
    Thinking,
    VoiceActivity,
)
from voice_games.core.line import Lines
from voice_games.core.party import Seat
from voice_games.dialogue.session import HostConfig, Session
from voice_games.household.limits.clock import Clock
from voice_games.household.settings.declarations import Settings


@dataclass(frozen=True)
class Start:
    people: tuple[Seat, ...] = ()
    # Told before anything else.
    notices: Lines = ()


@dataclass(frozen=True)
class Tick:
    """Only time has passed."""


@dataclass(frozen=True)
class ClockRead:
    """Sent before `Start`, and again whenever the local time has jumped or been set."""

    clock: Clock


@dataclass(frozen=True)
class TimeRecorded:
    """Saving the play time has begun to fail or, if `taken` is true, works again."""

    taken: bool


@dataclass(frozen=True)
class Stored:
    """The answer to `Store`. `trouble` holds the lines that report a failed write."""

    trouble: Lines = ()
    game_saved: bool = True


@dataclass(frozen=True)
class Narrated:
    """The narrator has begun the speech at `index` in the `Say` with this `number`.

    An index one past the last speech means that the narrator has finished.
    """

    number: int
    index: int
    # False if there was no speaker to play it.
    audible: bool = True


@dataclass(frozen=True)
class PartBegun:
    """The narrator has begun this sentence or sound of the speech that it is saying."""

    number: int
    part: int


@dataclass(frozen=True)
class DevicesChanged:
    """The sound card was opened again, so whatever was being said is lost."""

    speaker: bool
    # "missing" or "muted".
    microphone_fault: str = ""


@dataclass(frozen=True)
class Announced:
    """Something that happened on the page, for the room to hear."""

    lines: Lines


@dataclass(frozen=True)
class Reconfigured:
    """A parent has changed the settings, or a theme."""

    config: HostConfig
    settings: Settings
    notices: Lines = ()


@dataclass(frozen=True)
class Reopened:
    """The family's files were changed while the host ran. `session` is what they now hold."""

    session: Session


Event: TypeAlias = (
    Input
    | Start
    | Tick
    | Announced
    | Reconfigured
    | Reopened
    | ClockRead
    | TimeRecorded
    | Stored
    | Narrated
    | PartBegun
    | DevicesChanged
    | KeyboardClosed
    | VoiceActivity
    | FirstSound
    | SoundLost
    | Thinking
)
