"""What can happen. The players' own inputs are in `core/inputs.py`."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from voice_games.core.inputs import FirstSound, Input, KeyboardClosed, SoundLost, VoiceActivity
from voice_games.core.line import Lines
from voice_games.core.party import Seat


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
    """Sent before `Start`, and again whenever the local time has jumped."""

    local: datetime


@dataclass(frozen=True)
class Stored:
    """The answer to `Store`."""

    trouble: Lines = ()
    game_saved: bool = True


@dataclass(frozen=True)
class Narrated:
    """The narrator has begun this speech of a `Say`. One past the last is the end."""

    number: int
    index: int
    # False if there was no speaker to play it.
    audible: bool = True


@dataclass(frozen=True)
class DevicesChanged:
    """The sound card was opened again, so whatever was being said is lost."""

    speaker: bool
    # "missing" or "muted".
    microphone_fault: str = ""


Event: TypeAlias = (
    Input
    | Start
    | Tick
    | ClockRead
    | Stored
    | Narrated
    | DevicesChanged
    | KeyboardClosed
    | VoiceActivity
    | FirstSound
    | SoundLost
)
