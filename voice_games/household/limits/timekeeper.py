"""Writes down the time used. In play it books a little ahead, so a pulled plug gains nothing."""

import logging
import math
from datetime import datetime

from voice_games.core.errors import reason
from voice_games.core.line import Lines
from voice_games.dialogue.asking import trouble
from voice_games.household.limits.curfew import MINUTE, Curfew, Limits
from voice_games.household.limits.time_used import TimeUsed
from voice_games.household.limits.time_used_file import TimeUsedFile

_log = logging.getLogger(__name__)

# Seconds. Booking further ahead spares a memory card, and costs the players more in a power cut.
_LEAST_AHEAD, _MOST_AHEAD, _SHARE_OF_A_LIMIT = 2.0, 20.0, 0.05
# The host comes by once a second.
_RENEWED_WITHIN = 1.2


class Timekeeper:
    def __init__(self, file: TimeUsedFile) -> None:
        self._file, self._failing = file, False
        self._written: object = None
        self._booked_until = math.inf

    def earlier(self, limits: Limits, local: datetime) -> tuple[TimeUsed | None, Lines]:
        """With the record lost, all the time may have been used."""
        used, lost = self._file.load()
        if not lost:
            return used, ()
        if not (limits.play_minutes or limits.daily_minutes):
            return None, (trouble("spoken_limit_lost"),)
        spent = TimeUsed(local, limits.play_minutes * MINUTE, limits.daily_minutes * MINUTE)
        return spent, (trouble("time_used_lost"),)

    def keep(self, curfew: Curfew, now: float) -> None:
        night = curfew.bedtime(now) <= now
        gist = curfew.limits, curfew.sheet, curfew.clock, curfew.said, night
        if gist == self._written and now < self._booked_until - _RENEWED_WITHIN:
            return
        limits = curfew.limits.play_minutes, curfew.limits.daily_minutes
        share = min(filter(None, limits), default=math.inf) * MINUTE * _SHARE_OF_A_LIMIT
        until = now + min(max(share, _LEAST_AHEAD), _MOST_AHEAD)
        self._written, self._booked_until = gist, until if curfew.sheet.playing else math.inf
        self.settle(curfew, until if curfew.sheet.playing else now)

    def settle(self, curfew: Curfew, until: float) -> None:
        try:
            if record := curfew.record(until):
                self._file.save(record)
        except OSError as error:
            if not self._failing:
                _log.warning(f"can't store the time used ({reason(error)}): check the disk")
            self._failing = True
