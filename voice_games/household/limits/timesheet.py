"""When there has been play, since this start and before it.

All is worked out afresh from the clock, so it comes right when a network sets that.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from voice_games.household.limits.clock import DAY, Clock
from voice_games.household.limits.time_used import TimeUsed

_REST = 60 * 60.0
# Without a clock, a plug that was pulled just now can't be told from one pulled yesterday.
_REST_AFTER_AN_UNKNOWN_GAP = 5 * 60.0


class Sitting(NamedTuple):
    """Play with no rest in it."""

    began: float
    used: float
    # If nobody plays on, the next can begin then.
    rested_at: float


@dataclass(frozen=True)
class Timesheet:
    earlier: TimeUsed | None = None
    started: float = math.inf
    # Each from one moment to another. The last has no end while play goes on.
    spans: tuple[tuple[float, float], ...] = ()

    @property
    def playing(self) -> bool:
        return bool(self.spans) and self.spans[-1][1] == math.inf

    def noting(self, playing: bool, now: float) -> "Timesheet":
        if playing == self.playing:
            return self
        if not playing:
            return replace(self, spans=(*self.spans[:-1], (self.spans[-1][0], now)))
        recent = (span for span in self.spans if span[1] > now - DAY)
        return replace(self, spans=(*recent, (now, math.inf)))

    def earlier_ended(self, clock: Clock) -> float:
        """A clock that has stood still gives too short a gap, and never too long a one."""
        if self.earlier is None or (self.earlier.at_night and not clock.trusted):
            return -math.inf
        return min(clock.moment_of(self.earlier.until), self.started)

    def last_played(self, clock: Clock, now: float) -> float:
        return min(self.spans[-1][1], now) if self.spans else self.earlier_ended(clock)

    def sitting(self, clock: Clock, now: float, with_earlier: bool = True) -> Sitting:
        began, used = -math.inf, self.earlier.sitting if self.earlier and with_earlier else 0.0
        ended, rest = (
            self.earlier_ended(clock),
            _REST if clock.trusted else _REST_AFTER_AN_UNKNOWN_GAP,
        )
        for start, end in self.spans:
            if start - ended >= rest:
                began, used, rest = start, 0.0, _REST
            ended = max(start, min(end, now))
            used += ended - start
        return Sitting(now, 0, now) if now - ended >= rest else Sitting(began, used, ended + rest)

    def since(self, morning: float, clock: Clock, now: float) -> float:
        """The seconds of play."""
        today = self.earlier and morning <= clock.moment_of(self.earlier.until) < morning + DAY
        own = sum(max(0, min(end, now) - max(start, morning)) for start, end in self.spans)
        return own + (self.earlier.day if self.earlier and today else 0)
