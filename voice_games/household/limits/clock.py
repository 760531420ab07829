"""The time of day, and whether the clock that gave it can be trusted."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Literal

# "settling" means that the machine has just started, and the network may yet set its clock.
Trust = Literal["good", "settling", "bad"]

# A clock that shows an earlier year has never been set.
FIRST_YEAR = 2025
MINUTE, HOUR, DAY = 60.0, 3600.0, 24 * 3600.0
_JUMP_SECONDS = 2.0


@dataclass(frozen=True)
class Clock:
    """Converts between wall-clock time and "moments", which are seconds on a monotonic timer."""

    # The wall-clock time that was read, with its time zone.
    local: datetime = datetime(1970, 1, 1, tzinfo=UTC)
    # The moment at which `local` was read.
    read_at: float = 0.0
    trust: Trust = "bad"

    @property
    def trusted(self) -> bool:
        return self.trust == "good" and self.local.year >= FIRST_YEAR

    def agrees_with(self, other: "Clock") -> bool:
        """Whether two readings have the same trust and UTC offset, with no jump between them."""
        same = (self.trust, self.local.utcoffset()) == (other.trust, other.local.utcoffset())
        return same and abs(self.utc_at(0) - other.utc_at(0)) <= _JUMP_SECONDS

    def local_at(self, moment: float) -> datetime:
        return self.local + timedelta(seconds=moment - self.read_at)

    def utc_at(self, moment: float) -> float:
        """Converts a moment to Unix time."""
        return self.local.timestamp() + moment - self.read_at

    def moment_of(self, utc: float) -> float:
        return self.read_at + (utc - self.local.timestamp())

    def last(self, at: time, now: float) -> float:
        """Returns the latest moment, up to `now`, at which the time of day was `at`."""
        moment = self.moment_of(datetime.combine(self.local, at, self.local.tzinfo).timestamp())
        return moment + (now - moment) // DAY * DAY
