"""Works out the moment at which a parent's limits end play."""

import math
from dataclasses import dataclass, field, replace

from voice_games.household.limits.clock import DAY, MINUTE, Clock
from voice_games.household.limits.settings import CAUTIOUS_MINUTES, TimeLimits
from voice_games.household.limits.timesheet import Sitting, Timesheet, TimeUsed


@dataclass(frozen=True)
class Curfew:
    limits: TimeLimits = field(default_factory=TimeLimits)
    sheet: Timesheet = field(default_factory=Timesheet)
    clock: Clock = field(default_factory=Clock)
    # The moment since which writing the time used has failed. Infinite while writing works.
    unrecorded_since: float = math.inf

    @property
    def lacks_a_clock(self) -> bool:
        return self.limits.needs_a_clock and not self.clock.trusted

    @property
    def lacks_a_disk(self) -> bool:
        """Whether a limit on minutes can't be recorded, so that every restart would reset it."""
        return self.limits.counts_minutes and self.unrecorded_since < math.inf

    @property
    def sitting_minutes(self) -> float:
        """The most minutes that a sitting may last.

        Without a trusted clock, a limit on the sitting stands in for bedtime and the daily limit.
        """
        limits = self.limits
        instead = (limits.daily_minutes, CAUTIOUS_MINUTES) if self.lacks_a_clock else ()
        return min(filter(None, (limits.play_minutes, *instead)), default=math.inf)

    def ends(self, now: float) -> float:
        """Returns the moment at which the first limit is reached, if play goes on from `now`."""
        left = self.sitting_minutes * MINUTE - self.sitting(now).used
        unrecorded = self.unrecorded_since if self.lacks_a_disk else math.inf
        return min(now + left, self.day_ends(now), self.bedtime(now), unrecorded)

    def sitting(self, now: float) -> Sitting:
        # Earlier runs don't count against `CAUTIOUS_MINUTES` alone: no parent set that limit, so it
        # mustn't block play after a restart.
        return self.sheet.sitting(self.clock, now, self.clock.trusted or self.limits.counts_minutes)

    def day_ends(self, now: float) -> float:
        """Returns the moment at which the daily minutes run out, if play goes on from `now`."""
        if not (self.limits.daily_minutes and self.clock.trusted):
            return math.inf
        return now + (self.limits.daily_minutes * MINUTE - self.used_today(now))

    def used_today(self, now: float) -> float:
        return self.sheet.today(self.clock, self.limits.day_begins, now).seconds

    def bedtime(self, now: float) -> float:
        """Returns the moment of the next bedtime or, during the night, of the one just passed."""
        if not (self.clock.trusted and (night := self.limits.night)):
            return math.inf
        bedtime, morning = (self.clock.last(each, now) for each in night)
        return bedtime if bedtime > morning else bedtime + DAY

    def record(self, now: float) -> TimeUsed:
        used = self.sheet.record(self.clock, self.limits.day_begins, now)
        return replace(used, at_night=self.bedtime(now) <= now) if self.clock.trusted else used

    def by_another_clock(self, clock: Clock, now: float) -> "Curfew":
        """Switches to a new clock, first recording the time used by the old one, if trusted."""
        if not self.clock.trusted:
            return replace(self, clock=clock)
        sheet = Timesheet(self.record(now), started=now).noting(self.sheet.playing, now)
        return replace(self, clock=clock, sheet=sheet)
