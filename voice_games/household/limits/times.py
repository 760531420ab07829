"""Parses times of day, lengths of time and time zones, as a parent writes them."""

import re
import zoneinfo
from datetime import time
from functools import cache
from typing import Any

_TIME = re.compile(r"(\d{1,2})(?:[:.h ]?(\d\d))?(?::00)? ?(?:o'?clock)? ?(?:([ap])\.?m?\.?)?")
_LENGTH = re.compile(r"(\d{0,4}[.,]?\d{1,4}) ?(?:(m|mins?|minutes?)|(h|hrs?|hours?))")
_HOURS_AND_MINUTES = re.compile(r"(\d{1,2}):([0-5]\d) ?(?:h|hrs?|hours?)")
# Nobody measures play in hundredths of a minute, so the comma of "30,60" is no decimal comma.
_TWO_NUMBERS = re.compile(r"\d+,\d{2,} ?(m|$)")
_NONE = ("", "off", "none", "no", "false", "never")
# Hours that a bedtime with no am or pm has 12 added to: "5" is 17:00, and "12:30" is 00:30.
_EVENING = range(5, 13)
# These hours mean the afternoon too, but only with no leading zero: "4:30", not "04:30".
_TEATIME = "3", "4"


def as_minutes(value: Any) -> Any:
    text = str(value).strip().lower()
    if value is True:
        raise ValueError("write a number of minutes, or 0 for no limit")
    if _TWO_NUMBERS.match(text):
        raise ValueError("write one number of minutes, such as 30")
    if found := _HOURS_AND_MINUTES.fullmatch(text):
        return 60 * int(found[1]) + int(found[2])
    if found := _LENGTH.fullmatch(text):
        return float(found[1].replace(",", ".")) * (60 if found[3] else 1)
    return 0 if text in _NONE else value


def as_bedtime(value: Any) -> str:
    """Normalises a bedtime to the 24-hour form, such as "19:30", or to "" for none.

    A time from 05:00 to 12:59 keeps an am or a pm, or it would be read back 12 hours later.
    """
    if str(value).strip().lower() in _NONE:
        return ""
    at = time_of(value, evening=True)
    return f"{at:%H:%M}" + ("" if at.hour not in _EVENING else " am" if at.hour < 12 else " pm")


def as_morning(value: Any) -> str:
    return f"{time_of(value, evening=False):%H:%M}"


def time_of(value: Any, evening: bool) -> time:
    """Parses a time of day. With `evening`, a bare "7:30" means 19:30, as a bedtime does."""
    text = f"{value:.2f}" if isinstance(value, float) else str(value).strip().lower()
    if found := _TIME.fullmatch(text):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (half == "p")
        elif evening and not half and (hour in _EVENING or found[1] in _TEATIME):
            hour += 12
        if hour <= 24 and minute < 60 and not (half == "a" and hour > 12):
            return time(hour % 24, minute)
    raise ValueError(f'write a time such as "{"19:30" if evening else "06:30"}"')


def minutes_between(first: time, then: time) -> int:
    """Returns the minutes from `first` forward to `then`, past midnight if need be."""
    return (60 * (then.hour - first.hour) + then.minute - first.minute) % (24 * 60)


def with_am_or_pm(at: time) -> str:
    return f"{at.hour % 12 or 12}:{at:%M} {'am' if at.hour < 12 else 'pm'}"


def as_time_zone(value: Any) -> str:
    """Finds a zone by its name or its city, in any case: "new york" is "America/New_York"."""
    if not (name := str(value).strip().lower().replace(" ", "_")):
        return ""
    zones = _time_zones()
    if name in zones:
        return zones[name]
    cities = sorted((zone for key, zone in zones.items() if key.endswith(f"/{name}")), key=len)
    if not cities:
        raise ValueError('write a zone such as "Europe/Dublin" or "America/New_York"')
    return cities[0]


@cache
def _time_zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(zoneinfo.available_timezones())}
