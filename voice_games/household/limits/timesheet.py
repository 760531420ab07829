"""Counts the time played, in this run of the host and before it."""

import math
from dataclasses import dataclass, replace
from datetime import time
from typing import NamedTuple

from voice_games.household.limits.clock import DAY, HOUR, MINUTE, Clock

# A break of this length ends a sitting.
REST = HOUR
# The shorter rest that applies after a start with no trusted clock, when a plug that was pulled
# just now can't be told from one pulled yesterday.
_REST_AFTER_AN_UNKNOWN_GAP = 5 * MINUTE
# The clocks may go back for the winter.
_LONGEST_DAY = DAY + HOUR
# The right day must still be on record after a few starts with a wrong clock.
_DAYS_KEPT = 8


class Day(NamedTuple):
    """One day's play. Its end is fixed when it begins, so a new time zone starts no new day."""

    ends: float
    seconds: float


@dataclass(frozen=True)
class TimeUsed:
    """The record of play that is stored between runs. Its times are Unix times."""

    # When there was last any play.
    until: float = 0
    # Seconds of play since the last rest.
    sitting: float = 0
    # The latest days that had any play, in the order in which they were played.
    days: tuple[Day, ...] = ()
    # Whether a trusted clock showed that it was past bedtime.
    at_night: bool = False


class Sitting(NamedTuple):
    """A stretch of play with no rest in it. `used` is in seconds."""

    used: float
    # The moment at which a new sitting can begin, if play stops now.
    rested_at: float


@dataclass(frozen=True)
class Timesheet:
    """The spans of play. Totals are recomputed on each call, so setting the clock corrects them."""

    # The record from earlier runs, and the moment at which `spans` took over from it.
    earlier: TimeUsed = TimeUsed()
    started: float = 0
    # This run's play, as (start, end) moments. The last end is infinite while play goes on.
    spans: tuple[tuple[float, float], ...] = ()

    @property
    def playing(self) -> bool:
        return bool(self.spans) and self.spans[-1][1] == math.inf

    def noting(self, playing: bool, now: float) -> "Timesheet":
        """Opens a span when play starts, and closes it when play stops."""
        if playing == self.playing:
            return self
        if not playing:
            return replace(self, spans=(*self.spans[:-1], (self.spans[-1][0], now)))
        recent = (span for span in self.spans if span[1] > now - DAY)
        return replace(self, spans=(*recent, (now, math.inf)))

    def sitting(self, clock: Clock, now: float, with_earlier: bool = True) -> Sitting:
        """Returns the current sitting. Without `with_earlier`, only `spans` count towards it."""
        used = self.earlier.sitting if with_earlier else 0.0
        # A clock that is behind gives too short a gap, and never too long a one.
        ended = min(clock.moment_of(self.earlier.until), self.started)
        if self.earlier.at_night and not clock.trusted:
            ended = -math.inf
        rest = REST if clock.trusted else _REST_AFTER_AN_UNKNOWN_GAP
        for start, end in self.spans:
            if start - ended >= rest:
                used, rest = 0.0, REST
            ended = max(start, min(end, now))
            used += ended - start
        return Sitting(0, now) if now - ended >= rest else Sitting(used, ended + rest)

    def today(self, clock: Clock, morning: time, now: float) -> Day:
        """Returns today's play. Its `ends` is a moment, not a Unix time as in `TimeUsed`."""
        began = clock.last(morning, now)
        days = [Day(clock.moment_of(each.ends), each.seconds) for each in self.earlier.days]
        current = [each for each in days if now < each.ends <= now + _LONGEST_DAY]
        if days and days[-1].ends > now + _LONGEST_DAY and began <= self.started:
            # The clock has gone back, so assume that it is still the last recorded day.
            current.append(Day(began + DAY, days[-1].seconds))
        if current:
            ends, seconds = max(current, key=lambda each: each.seconds)
            return Day(ends, seconds + self._played(ends - _LONGEST_DAY, now))
        since = max([began, *(each.ends for each in days if each.ends <= now)])
        return Day(began + DAY, self._played(since, now))

    def record(self, clock: Clock, morning: time, now: float) -> TimeUsed:
        """Returns the record to store, as it will stand at `now` if nothing changes."""
        if not self.spans:
            return self.earlier
        ended, days = min(self.spans[-1][1], now), self.earlier.days
        until, sitting = clock.utc_at(ended), self.sitting(clock, ended).used
        if clock.trusted:
            ends, seconds = self.today(clock, morning, ended)
            others = (each for each in days if abs(clock.moment_of(each.ends) - ends) > MINUTE)
            days = (*others, Day(clock.utc_at(ends), seconds))[-_DAYS_KEPT:]
        else:
            # With no trusted clock, record this run as if it followed straight on from the last.
            until = max(until, self.earlier.until + ended - self.started)
            last = (Day(e.ends, e.seconds + self._played(self.started, ended)) for e in days[-1:])
            days = (*days[:-1], *last)
        return TimeUsed(until, sitting, days)

    def _played(self, since: float, now: float) -> float:
        return sum(max(0, min(end, now) - max(start, since)) for start, end in self.spans)
