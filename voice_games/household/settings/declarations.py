"""The settings and their allowed values. `prompts/settings.toml` explains each to a parent."""

import math
import re
from datetime import time
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from voice_games.core.party import MAX_NAME_LENGTH, Level, Seat, Skill, check_names
from voice_games.core.text import words_of
from voice_games.household.limits.times import (
    as_bedtime,
    as_minutes,
    as_morning,
    minutes_between,
    time_of,
)
from voice_games.household.validation import Strict, Text, lower

MOST_PLAYERS = 12
# What protects a child, and its value when neither the file nor its last good copy can tell.
CAUTIOUS: dict[str, Any] = {
    "max_volume": 0.2,
    "volume": 0.7,
    "play_minutes": 30,
    "daily_minutes": 60,
    "bedtime": "19:00",
    "morning": "07:00",
}
# These stop play, so a cautious value is used only where a parent has plainly tried to set one.
TIME_LIMITS = ("play_minutes", "daily_minutes", "bedtime", "morning")
# A running host takes up all the others at once.
NEED_A_RESTART = (
    "voice", "interrupt", "second_listen", "wake_phrase", "page", "button", "button_pin",
    "light_pin",
)  # fmt: skip
# Stands in for the one key that a player must have, so that the others can be checked alone.
PLAYER_NAME = {"name": "-"}

_HIGHEST_PIN, _HIGHEST_PORT = 27, 65535
_HOME_NETWORK = ("0.0.0.0", 8377)
_ADDRESS = re.compile(r"(\[[0-9a-fA-F:]+\]|[A-Za-z0-9.-]{0,253}):([0-9]{1,5})")
_WRITTEN_NUMBER = re.compile(r"(\d{0,9}[.,]?\d{1,9})\s*(%|x|)")
_SPOKEN_LEVELS = {"easy": "little", "tricky": "full"}
_SWITCH = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def _choice(value: Any) -> Any:
    """`true` and `no` are what people write for on and off."""
    word = lower(str(value)) if isinstance(value, str | bool) else value
    return _SWITCH.get(word, word) if isinstance(word, str) else word


def _level(value: Any) -> Any:
    """The host asks children "easy, or tricky?"."""
    word = lower(value)
    return _SPOKEN_LEVELS.get(word, word) if isinstance(word, str) else word


def _number(value: Any) -> Any:
    """Takes "0,2", "20%" and "1.5x"."""
    found = _WRITTEN_NUMBER.fullmatch(value.strip()) if isinstance(value, str) else None
    return float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1) if found else value


def _format(version: Any) -> Any:
    if type(version) is int and version > 1:
        raise ValueError("the file was made by a newer release: update voice-games")
    return version


def stricter(key: str, first: Any, second: Any) -> Any:
    """Of two values for a key. Where neither protects more, it is the first."""
    if key == "morning":
        return max(first, second)
    if key == "bedtime":
        return min(first, second, key=_lateness)
    return min(first, second, key=lambda limit: limit or math.inf) if key in CAUTIOUS else first


def _lateness(bedtime: str) -> float:
    """Half past midnight is later than any time of the evening."""
    return minutes_between(time(5), time_of(bedtime, evening=True)) if bedtime else math.inf


def page_address(value: bool | str) -> tuple[str, int] | None:
    if isinstance(value, bool) or _choice(value) in ("on", "off", ""):
        return _HOME_NETWORK if _choice(value) == "on" else None
    found = _ADDRESS.fullmatch(value.strip())
    if not found or int(found[2]) > _HIGHEST_PORT:
        raise ValueError('write a host and a port, such as "0.0.0.0:8377"')
    return found[1].strip("[]") or _HOME_NETWORK[0], int(found[2])


def _page(value: Any) -> Any:
    if not isinstance(value, bool | str):
        raise ValueError('write true, false or an address such as "0.0.0.0:8377"')
    address = page_address(value)
    return value if ":" in str(value) else address is not None


def _device(name: Any) -> Any:
    if isinstance(name, int) or (isinstance(name, str) and name.strip().isdigit()):
        raise ValueError("numbers change at each boot: use a name from `voice-games doctor`")
    return name


def _wake_phrase(phrase: str) -> str:
    if len(words_of(phrase)) < 2:
        raise ValueError("one word would wake the host by accident: use two or more")
    return phrase


_Lower = BeforeValidator(lower)
_Choice = BeforeValidator(_choice)
Number = Annotated[float, BeforeValidator(_number)]
Minutes = Annotated[Number, Field(ge=0, le=24 * 60), BeforeValidator(as_minutes)]
Device = Annotated[Text, BeforeValidator(_device)]
Pin = Annotated[int, Field(ge=0, le=_HIGHEST_PIN)]
Wordiness = Annotated[Literal["full", "brief"], _Lower]


class Player(Strict):
    name: Text
    sounds_like: Annotated[Text, Field(max_length=2 * MAX_NAME_LENGTH)] = ""
    level: Annotated[Level, BeforeValidator(_level)] = "full"
    wordiness: Wordiness | None = None

    def seat(self) -> Seat:
        brief = None if self.wordiness is None else self.wordiness == "brief"
        return Seat(self.name, self.sounds_like, level=self.level, brief=brief)


class Settings(Strict):
    format: Annotated[int, Field(ge=1, le=1), BeforeValidator(_format)] = 1
    voice: Annotated[Literal["auto", "basic", "off"], _Choice] = "auto"
    speed: Annotated[Number, Field(ge=0.7, le=3)] = 1.0
    volume: Annotated[Number, Field(ge=0.1, le=1)] = 0.7
    max_volume: Annotated[Number, Field(ge=0.1, le=1)] = 1.0
    min_volume: Annotated[Number, Field(ge=0.1, le=1)] = 0.1
    effects: bool = True
    wordiness: Wordiness = "full"
    play_minutes: Minutes = 0
    daily_minutes: Minutes = 0
    bedtime: Annotated[str, BeforeValidator(as_bedtime)] = ""
    morning: Annotated[str, BeforeValidator(as_morning)] = "06:00"
    patience: Annotated[Number, Field(ge=0.1, le=10)] = 1.0
    nudges: bool = True
    interrupt: Annotated[Literal["auto", "on", "off"], _Choice] = "auto"
    second_listen: Annotated[Literal["auto", "on", "off"], _Choice] = "auto"
    wake_phrase: Annotated[Text, Field(max_length=60), AfterValidator(_wake_phrase)] = (
        "wake up games"
    )
    microphone: Device = ""
    speaker: Device = ""
    theme: Text = ""
    page: Annotated[bool | str, BeforeValidator(_page)] = False
    computers: Annotated[Skill, _Lower] = "easy"
    equal_turns: bool = False
    button: Annotated[Literal["off", "scan", "talk"], _Choice] = "off"
    button_player: Text = ""
    scan_seconds: Annotated[Number, Field(ge=0.1, le=20)] = 2.0
    button_pin: Pin = 0
    light_pin: Pin = 0
    players: Annotated[list[Player], Field(max_length=MOST_PLAYERS)] = []

    @property
    def night(self) -> tuple[time, time] | None:
        if not self.bedtime:
            return None
        return time_of(self.bedtime, evening=True), time.fromisoformat(self.morning)

    @field_validator("players")
    @classmethod
    def _distinct(cls, players: list[Player]) -> list[Player]:
        check_names([player.name for player in players])
        return players
