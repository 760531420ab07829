"""Declares the settings that end play. Only a parent changes them."""

import math
from datetime import time
from typing import Annotated

from pydantic import BeforeValidator, Field

from voice_games.household.limits.times import (
    as_bedtime,
    as_minutes,
    as_morning,
    as_time_zone,
    minutes_between,
    time_of,
)
from voice_games.household.settings.metadata import About, Number, PageField, Protects
from voice_games.household.validation import Strict

# The fallback for a faulty `play_minutes`. Also the longest sitting while there is no clock to tell
# bedtime or a new day by.
CAUTIOUS_MINUTES = 30
# A longer night gets a warning, since an am or a pm is probably wrong.
_LONGEST_NIGHT_MINUTES = 20 * 60

Minutes = Annotated[Number, Field(ge=0, le=24 * 60), BeforeValidator(as_minutes)]


def _lateness(bedtime: str) -> float:
    """Ranks a bedtime by minutes since 05:00, so that 00:30 is later than any evening time."""
    return minutes_between(time(5), time_of(bedtime, evening=True)) if bedtime else math.inf


def _earliness(morning: str) -> float:
    """Ranks a morning time so that the earlier, and so the looser, ranks higher."""
    return -minutes_between(time(0), time.fromisoformat(morning))


class TimeLimits(Strict):
    daily_minutes: Annotated[
        Minutes,
        About(
            "Minutes of play from one morning to the next. 0 is no limit. When the time is up, "
            "the host finishes the round, saves and says good night.",
            page=PageField("Time", "Minutes a day", "minutes", "From one morning to the next."),
            protects=Protects(60, "the time for each day", "daily|(^|_|per|each)day"),
        ),
    ] = 0
    play_minutes: Annotated[
        Minutes,
        About(
            "Minutes of play at one sitting. It starts afresh after an hour's rest.",
            page=PageField("Time", "Minutes of play", "minutes", "At one sitting."),
            protects=Protects(
                CAUTIOUS_MINUTES,
                "the play time",
                "minute|mins|timer|time_?limit|play_?time|max_?time",
            ),
        ),
    ] = 0
    bedtime: Annotated[
        str,
        BeforeValidator(as_bedtime),
        About(
            'When play ends, such as "19:30". "" is no bedtime.',
            page=PageField("Time", "Bedtime", "optional time"),
            protects=Protects("19:00", "bedtime", "bed|curfew|night", _lateness),
        ),
    ] = ""
    morning: Annotated[
        str,
        BeforeValidator(as_morning),
        About(
            "No game starts between bedtime and morning.",
            page=PageField("Time", "Morning", "time", "When the games wake again."),
            protects=Protects("07:00", "the morning's time", looseness=_earliness),
        ),
    ] = "06:00"
    time_zone: Annotated[
        str,
        BeforeValidator(as_time_zone),
        About('The zone that bedtime goes by, such as "Europe/Dublin". "" is the machine\'s own.'),
    ] = ""

    @property
    def counts_minutes(self) -> bool:
        return bool(self.play_minutes or self.daily_minutes)

    @property
    def needs_a_clock(self) -> bool:
        return bool(self.bedtime or self.daily_minutes)

    @property
    def day_begins(self) -> time:
        return time.fromisoformat(self.morning)

    @property
    def night(self) -> tuple[time, time] | None:
        """The bedtime and the morning, or None if no bedtime is set."""
        return (time_of(self.bedtime, evening=True), self.day_begins) if self.bedtime else None

    @property
    def night_is_empty(self) -> bool:
        return self.night is not None and not minutes_between(*self.night)

    @property
    def night_fills_the_day(self) -> bool:
        return self.night is not None and minutes_between(*self.night) > _LONGEST_NIGHT_MINUTES
