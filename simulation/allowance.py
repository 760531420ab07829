"""An independent check on the time limits: what the parent allowed, and what has been played.

It shares no code with the host. Where the true answer is in doubt, as under a wrong clock, it
counts in the children's favour, so a host that goes past it has surely gone past the limit.
"""

import math
from datetime import time, timedelta

# The hour at which a day begins, and the seconds that count as a rest: just under the host's hour,
# in the children's favour.
_MORNING, _REST = 6, 3590


class Allowance:
    def __init__(self):
        self.limits = {"max_volume": 1, "play_minutes": 0, "daily_minutes": 0, "bedtime": ""}
        self._sitting = self._today = self._rested = 0.0
        self._zones = set()
        # Seconds of play in a row with the time up.
        self.overrun = 0.0

    @property
    def limits_the_time(self):
        return any(self.limits[key] for key in ("play_minutes", "daily_minutes", "bedtime"))

    def is_spent(self, house):
        """Whether the players are surely past a time limit."""
        if house.clock_error:
            return False
        used = {"play_minutes": self._sitting, "daily_minutes": self._today}
        if any(seconds > 60 * (self.limits[key] or math.inf) + 1 for key, seconds in used.items()):
            return True
        local, bedtime = house.now.astimezone(house.zone).time(), self.limits["bedtime"]
        return bool(bedtime) and not time(_MORNING) <= local <= time.fromisoformat(bedtime)

    def count(self, house, seconds, playing):
        """Adds the seconds that have just passed to the time played or rested."""
        self._zones.add(house.zone)
        self._rested = 0 if playing else self._rested + seconds
        if house.clock_error or self._rested >= _REST:
            self._sitting = 0
        if not house.clock_error and house.disk != "dead":
            self._sitting += seconds * playing
            self._today += seconds * playing
        began = house.now - timedelta(seconds=seconds)
        if any(_day(began, zone) != _day(house.now, zone) for zone in self._zones):
            self._today = 0
        self.overrun = self.overrun + seconds if playing and self.is_spent(house) else 0


def _day(moment, zone):
    return (moment.astimezone(zone) - timedelta(hours=_MORNING)).date()
