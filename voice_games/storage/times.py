"""Times of day and lengths of time, as a parent writes them."""

import re
from datetime import time
from typing import Any

_TIME = re.compile(r"(\d{1,2})(?:[:.h ]?(\d\d))?(?::00)? ?(?:o'?clock)? ?(?:([ap])\.?m?\.?)?")
_LENGTH = re.compile(r"(\d{0,4}[.,]?\d{1,4}) ?(?:(m|mins?|minutes?)|(h|hrs?|hours?))")
_NONE = ("", "off", "none", "no", "false", "never")


def as_minutes(value: Any) -> Any:
    text = str(value).strip().lower()
    if value is True:
        raise ValueError("write a number of minutes, or 0 for no limit")
    if found := _LENGTH.fullmatch(text):
        return float(found[1].replace(",", ".")) * (60 if found[3] else 1)
    return 0 if text in _NONE else value


def as_bedtime(value: Any) -> str:
    return "" if str(value).strip().lower() in _NONE else _clock_time(value, evening=True)


def as_morning(value: Any) -> str:
    return _clock_time(value, evening=False)


def _clock_time(value: Any, evening: bool) -> str:
    """As "19:30". A bedtime of "7:30" is in the evening, and one of "07:30" is as written."""
    if isinstance(value, time):
        return f"{value:%H:%M}"
    text = f"{value:.2f}" if isinstance(value, float) else str(value).strip().lower()
    found = _TIME.fullmatch(text)
    if found:
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (half == "p")
        elif evening and not half and len(found[1]) == 1 and hour >= 5:
            hour += 12
        if hour <= 24 and minute < 60 and not (half == "a" and hour > 12):
            return f"{hour % 24:02}:{minute:02}"
    raise ValueError(f'write a time such as "{"19:30" if evening else "06:30"}"')
