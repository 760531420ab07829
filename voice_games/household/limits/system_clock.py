"""Reads the machine's clock, and tells whether it can be trusted.

A board with no clock battery, such as a Raspberry Pi, resumes from the time at which it was
switched off, until a network or a person sets its clock. Any other machine is trusted: it has a
battery, or is a virtual machine or container that is given the time.
"""

import ctypes
import time
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from voice_games.household.limits.clock import FIRST_YEAR, Trust

_SIGNS_OF_A_BOARD = "proc/device-tree/model", "etc/fake-hwclock.data"
# This file lasts until the next boot, whereas the kernel forgets that it was synchronised some
# hours after the network goes.
_SET_SINCE_BOOT = "run/systemd/timesync/synchronized"
# systemd makes this link as each boot ends, so its time is what the clock showed then.
_MADE_AT_BOOT = "run/systemd/units/invocation:systemd-user-sessions.service"
# How long after boot the network may take to set the clock, and the least jump forward that counts
# as a person setting it.
_NETWORK_SECONDS, _A_CHANGE_OF_SECONDS = 90, 60
# The `TIME_ERROR` state that `adjtimex` returns, and enough bytes for its `struct timex`.
_UNSYNCHRONISED, _ROOM_FOR_A_TIMEX = 5, 512


class SystemClock:
    def __init__(self, root: Path = Path("/")) -> None:
        self._root, self._was_set = root, False
        self._booted_at = _boot_time()
        with suppress(OSError):
            self._booted_at = min(self._booted_at, (root / _MADE_AT_BOOT).lstat().st_mtime)

    def read(self) -> tuple[datetime, Trust]:
        if hasattr(time, "tzset"):
            # Without this, a new time zone would go unnoticed until the next start.
            time.tzset()
        return datetime.now().astimezone(), self.trust()

    def trust(self) -> Trust:
        if self._may_have_stood_still and not self._was_set:
            # A clock that stood still is behind, so whoever sets it by hand moves it forward.
            by_hand = _boot_time() > self._booted_at + _A_CHANGE_OF_SECONDS
            by_network = (self._root / _SET_SINCE_BOOT).exists() or kernel_is_synchronised()
            self._was_set = by_hand or by_network
            if not self._was_set:
                return "settling" if time.monotonic() < _NETWORK_SECONDS else "bad"
        return "good"

    @cached_property
    def _may_have_stood_still(self) -> bool:
        # A Pi 5 has a clock chip, which begins at 1970 unless a battery was fitted.
        for date in self._root.glob("sys/class/rtc/rtc*/date"):
            with suppress(OSError, ValueError):
                if int(date.read_text()[:4]) >= FIRST_YEAR:
                    return False
        return any((self._root / sign).exists() for sign in _SIGNS_OF_A_BOARD)


def _boot_time() -> float:
    """Returns the Unix time of boot by the clock as it is now.

    This relies on Linux's monotonic timer, which starts at boot.
    """
    return time.time() - time.monotonic()


def kernel_is_synchronised() -> bool:
    """Whether the kernel's clock is synchronised. Given all zeros, `adjtimex` changes nothing."""
    state = ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(_ROOM_FOR_A_TIMEX))
    return state in range(_UNSYNCHRONISED)
