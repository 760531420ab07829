"""When play has to end: by a parent's settings, or by a limit that was said aloud."""

import math
from dataclasses import dataclass, field, replace
from datetime import time
from typing import Literal

from voice_games.household.limits.clock import DAY, Clock
from voice_games.household.limits.time_used import TimeUsed
from voice_games.household.limits.timesheet import Sitting, Timesheet

MINUTE = 60.0

Stage = Literal["open", "warned", "last_round", "closed"]


@dataclass(frozen=True)
class Limits:
    play_minutes: float = 0
    bedtime: time | None = None
    morning: time = time(6)
    daily_minutes: float = 0
    # Of play, in place of the limits that need a clock.
    cautious_minutes: float = 30


@dataclass(frozen=True)
class SpokenLimit:
    """It lapses with the rest that follows it."""

    said_at: float = -math.inf
    ends: float = math.inf
    # How many more games may begin, and the last one that did.
    games: int | None = None
    game: str = ""


@dataclass(frozen=True)
class Curfew:
    limits: Limits = field(default_factory=Limits)
    sheet: Timesheet = field(default_factory=Timesheet)
    clock: Clock = field(default_factory=Clock)
    # None until this start has had one of its own, or has lifted the last start's.
    said: SpokenLimit | None = None
    # What "cancel that" would go back to, and until when.
    take_back: tuple[SpokenLimit, float] | None = None
    stage: Stage = "open"
    last_answer: float = 0.0
    told_of_the_clock: bool = False

    @property
    def lacks_a_clock(self) -> bool:
        return bool(self.limits.bedtime or self.limits.daily_minutes) and not self.clock.trusted

    @property
    def sitting_minutes(self) -> float:
        limits = self.limits
        instead = (limits.daily_minutes, limits.cautious_minutes) if self.lacks_a_clock else ()
        return min(filter(None, (limits.play_minutes, *instead)), default=math.inf)

    def ends(self, now: float) -> float:
        return min(self.ends_by_the_settings(now), self.spoken(now).ends)

    def ends_by_the_settings(self, now: float) -> float:
        sitting_ends = now + self.sitting_minutes * MINUTE - self.sitting(now).used
        return min(sitting_ends, self.day_ends(now), self.bedtime(now))

    def sitting(self, now: float) -> Sitting:
        # The cautious minutes are the host's own, and must lock nobody out of a new start.
        limited = self.clock.trusted or bool(self.limits.play_minutes or self.limits.daily_minutes)
        return self.sheet.sitting(self.clock, now, with_earlier=limited)

    def day_ends(self, now: float) -> float:
        if not (self.limits.daily_minutes and self.clock.trusted):
            return math.inf
        return now + self.limits.daily_minutes * MINUTE - self.used_today(now)

    def bedtime(self, now: float) -> float:
        """The next one, or during the night, the one that began it."""
        if self.limits.bedtime is None or not self.clock.trusted:
            return math.inf
        last = self.clock.last(self.limits.bedtime, now)
        return last if last > self.clock.last(self.limits.morning, now) else last + DAY

    def spoken(self, now: float) -> SpokenLimit:
        limit, began = self.said or self._said_earlier(), self.sitting(now).began
        if limit.said_at >= began:
            return limit
        return SpokenLimit(limit.said_at, limit.ends if limit.ends > began else math.inf)

    def replacing(self, earlier: "Curfew", now: float) -> "Curfew":
        """An end that is put off gets a warning of its own."""
        put_off = self.ends(now) > max(earlier.ends(now), now) and self.stage != "closed"
        return replace(self, stage="open") if put_off else self

    def record(self, now: float) -> TimeUsed | None:
        """As it will be at that moment, if nothing changes. None if there is nothing new."""
        until = self.sheet.last_played(self.clock, now)
        if math.inf in (self.sheet.started, -until):
            return None
        limit = self.spoken(until)
        return TimeUsed(
            self.clock.local_at(until),
            self.sitting(until).used,
            self.used_today(until),
            self.bedtime(now) <= now,
            None if limit.ends == math.inf else limit.ends - until,
            limit.games,
            limit.game,
        )

    def used_today(self, now: float) -> float:
        return self.sheet.since(self.clock.last(self.limits.morning, now), self.clock, now)

    def _said_earlier(self) -> SpokenLimit:
        earlier, ended = self.sheet.earlier, self.sheet.earlier_ended(self.clock)
        if earlier is None or ended == -math.inf:
            return SpokenLimit()
        ends = math.inf if earlier.timer is None else ended + earlier.timer
        return SpokenLimit(ended, ends, earlier.games, earlier.game)
