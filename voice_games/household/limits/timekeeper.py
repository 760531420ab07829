"""Keeps the record of the time used on the disk.

During play it records a few seconds in advance, so pulling the plug gains no time. The record is
overwritten in place, which a full disk allows. A power cut can tear such a write, so there are two
copies.
"""

import logging
import math
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.core.errors import reason
from voice_games.core.line import Line, Lines
from voice_games.household.limits.clock import DAY, MINUTE, Clock
from voice_games.household.limits.curfew import Curfew
from voice_games.household.limits.settings import TimeLimits
from voice_games.household.limits.timesheet import Day, Timesheet, TimeUsed
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles

_log = logging.getLogger(__name__)

# How far to record in advance: a share of the shortest limit, within bounds in seconds. Further
# spares the memory card, but costs the players more time in a power cut.
_LEAST_AHEAD, _MOST_AHEAD, _SHARE_OF_A_LIMIT = 2.0, 20.0, 0.05
# The record is renewed this many seconds before it runs out, since the host calls `keep` only about
# once a second.
_RENEWED_WITHIN = 1.2
# Each copy is padded to this size, so that overwriting it needs no free space.
_FILE_BYTES = 1024


class Timekeeper:
    def __init__(self, path: Path) -> None:
        self._paths = path, path.with_stem(f"{path.stem}-copy")
        self._files = VersionedFiles("time_used", migrations.TIME_USED, _validated)
        self._written: object = None
        self._booked_until, self._failing = math.inf, False

    def curfew(self, limits: TimeLimits, clock: Clock) -> tuple[Curfew, Lines]:
        """Loads the time used into a `Curfew`, and returns any lines to tell the family.

        If the record is damaged and no copy opens, the limits on minutes count as used up.
        """
        now, copies = clock.read_at, [*filter(None, map(self._files.read, self._paths))]
        used, told = next(iter(copies), TimeUsed()), Lines()
        damaged = len(self._files.reports) > len(self._files.left_alone)
        if damaged and not copies and limits.counts_minutes:
            ends = clock.utc_at(clock.last(limits.day_begins, now) + DAY)
            day = Day(ends, limits.daily_minutes * MINUTE)
            used = TimeUsed(clock.utc_at(now), limits.play_minutes * MINUTE, (day,))
            told = (Line("limits.time_used_lost"),)
        return Curfew(limits, Timesheet(used, started=now), clock), told

    def keep(self, curfew: Curfew, now: float) -> bool:
        """Writes the record if a write is due. Returns False while neither copy can be written."""
        gist = curfew.limits, curfew.sheet, curfew.clock, curfew.bedtime(now) <= now
        if gist != self._written or self._failing or now >= self._booked_until - _RENEWED_WITHIN:
            limits = curfew.limits.play_minutes, curfew.limits.daily_minutes
            share = min(filter(None, limits), default=math.inf) * MINUTE * _SHARE_OF_A_LIMIT
            until = now + min(max(share, _LEAST_AHEAD), _MOST_AHEAD)
            self._written, self._booked_until = gist, until if curfew.sheet.playing else math.inf
            self.settle(curfew, until if curfew.sheet.playing else now)
        return not self._failing

    def settle(self, curfew: Curfew, until: float) -> None:
        """Writes both copies of the record as it will stand at the moment `until`."""
        record, errors = asdict(curfew.record(until)), []
        for path in self._paths:
            try:
                self._files.write_in_place(path, record, _FILE_BYTES)
            except OSError as error:
                errors.append(error)
        failing = len(errors) == len(self._paths)
        if failing and not self._failing:
            _log.warning(f"can't store the time used ({reason(errors[0])}): check the disk")
        self._failing = failing


def _validated(data: Data, path: Path) -> TimeUsed:
    used = TypeAdapter(TimeUsed).validate_python({key: data[key] for key in asdict(TimeUsed())})
    amounts = used.sitting, *(each.seconds for each in used.days)
    if not all(map(math.isfinite, (used.until, *amounts))) or min(amounts) < 0:
        raise ValueError("its times are impossible")
    return used
