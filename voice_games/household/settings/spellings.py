"""Turns what a parent writes for a setting into its value, or says what is wrong with it."""

import re
from typing import Any

from voice_games.core.text import words_of
from voice_games.household.validation import lower

_HIGHEST_PORT = 65535
_HOME_NETWORK = ("0.0.0.0", 8377)
_ADDRESS = re.compile(r"(\[[0-9a-fA-F:]+\]|[A-Za-z0-9.-]{0,253}):([0-9]{1,5})")
_SPOKEN_LEVELS = {"easy": "little", "tricky": "full"}
_SWITCH = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def switch(value: Any) -> Any:
    """Turns true, yes, false and no into "on" and "off"."""
    word = lower(str(value)) if isinstance(value, str | bool) else value
    return _SWITCH.get(word, word) if isinstance(word, str) else word


def level(value: Any) -> Any:
    """Turns "easy" and "tricky", the words that the host offers children, into levels."""
    word = lower(value)
    return _SPOKEN_LEVELS.get(word, word) if isinstance(word, str) else word


def known_format(version: Any) -> Any:
    if type(version) is int and version > 1:
        raise ValueError("the file was made by a newer release: update voice-games")
    return version


def page_address(value: bool | str) -> tuple[str, int] | None:
    """Returns the host and port that a `page` setting means, or None if the page is off."""
    if isinstance(value, bool) or switch(value) in ("on", "off", ""):
        return _HOME_NETWORK if switch(value) == "on" else None
    found = _ADDRESS.fullmatch(value.strip())
    if not found or int(found[2]) > _HIGHEST_PORT:
        raise ValueError('write a host and a port, such as "0.0.0.0:8377"')
    return found[1].strip("[]") or _HOME_NETWORK[0], int(found[2])


def page(value: Any) -> Any:
    if not isinstance(value, bool | str):
        raise ValueError('write true, false or an address such as "0.0.0.0:8377"')
    address = page_address(value)
    return value if ":" in str(value) else address is not None


def device(name: Any) -> Any:
    if isinstance(name, int) or (isinstance(name, str) and name.strip().isdigit()):
        raise ValueError("numbers change at each boot: use a name from `voice-games doctor`")
    return name


def wake_phrase(phrase: str) -> str:
    if len(words_of(phrase)) < 2:
        raise ValueError("one word would wake the host by accident: use two or more")
    return phrase
