"""The time that the limits go by: the machine's, unless a parent's phone has given a better one."""

import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timezone
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from voice_games.household.limits.clock import Trust
from voice_games.household.limits.system_clock import SystemClock
from voice_games.household.limits.times import with_am_or_pm
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles


@dataclass(frozen=True)
class _GivenTime:
    # The id of the boot in which the time was given. Uptime can't carry a time across a reboot.
    boot: str
    # The Unix time at which `_steady_seconds` was zero, by the phone's clock.
    booted_at: float


class HouseClock:
    def __init__(self, path: Path, zone: Callable[[], str]) -> None:
        """`path` stores a time given by a phone. `zone` returns the `time_zone` setting."""
        self._path, self._zone, self._system = path, zone, SystemClock()
        self._files = VersionedFiles("given_time", migrations.GIVEN_TIME, _validated)
        given = self._files.peek(path)
        self._given = given if given and given.boot == _this_boot() else None

    def read(self) -> tuple[datetime, Trust]:
        now, trust = self._system.read()
        if self._given:
            now, trust = (
                datetime.fromtimestamp(self._given.booted_at + _steady_seconds(), UTC),
                "good",
            )
        local = now.astimezone(ZoneInfo(self._zone()) if self._zone() else None)
        # `Clock` adds seconds to the result, which is exact only with a fixed UTC offset.
        return local.replace(tzinfo=timezone(local.replace(tzinfo=UTC) - now)), trust

    def set(self, unix_time: float) -> None:
        """Overrides the machine's time until the next boot.

        Off Linux, or if the file can't be written, the override lasts only until the host restarts.
        """
        self._given = _GivenTime(_this_boot(), unix_time - _steady_seconds())
        with suppress(OSError):
            self._files.write(self._path, asdict(self._given))

    def in_words(self) -> str:
        """Returns the time now as text, such as "7:05 pm on Monday 4 January (GMT)"."""
        local, zone = self.read()[0], self._zone() or datetime.now().astimezone().tzname()
        return f"{with_am_or_pm(local.time())} on {local:%A} {local.day} {local:%B} ({zone})"


@cache
def _this_boot() -> str:
    """Returns Linux's id for this boot. Elsewhere, a random id stands for this run of the host."""
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return secrets.token_hex()


def _steady_seconds() -> float:
    """Returns the seconds on a timer that keeps counting while the machine sleeps."""
    if sys.platform == "linux":
        # Unlike the monotonic timer, CLOCK_BOOTTIME goes on while a laptop sleeps.
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    # Elsewhere the monotonic timer may stop during sleep, so the wall clock has to serve.
    return time.time()


def _validated(data: Data, path: Path) -> _GivenTime:
    given = TypeAdapter(_GivenTime).validate_python(data)
    # This raises an error for a time that is out of range.
    datetime.fromtimestamp(given.booted_at, UTC)
    return given
