"""The time of day, and whether it can be believed."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Literal

# A machine that has just started may yet be told the time by its network.
Trust = Literal["good", "settling", "bad"]

# A clock that shows an earlier year has never been set.
FIRST_YEAR = 2025
DAY = 24 * 3600.0


@dataclass(frozen=True)
class Clock:
    local: datetime = datetime.min
    # The moment at which it was read. Moments are in seconds, by a clock that never jumps.
    read_at: float = 0.0
    trust: Trust = "good"

    @property
    def trusted(self) -> bool:
        return self.trust == "good" and self.local.year >= FIRST_YEAR

    def local_at(self, moment: float) -> datetime:
        return self.local + timedelta(seconds=moment - self.read_at)

    def moment_of(self, local: datetime) -> float:
        return self.read_at + (local - self.local).total_seconds()

    def last(self, at: time, now: float) -> float:
        """The moment at which it was last this time of day."""
        moment = self.moment_of(datetime.combine(self.local, at))
        return moment + (now - moment) // DAY * DAY
