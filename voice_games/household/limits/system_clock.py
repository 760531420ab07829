"""Whether the machine's clock can be believed.

A board with no battery goes on from the time at which it was switched off, until a network tells
it better. Other machines keep time, or are given it by whatever they run in.
"""

import ctypes
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from voice_games.household.limits.clock import FIRST_YEAR, Trust

_SIGNS_OF_A_BOARD = "proc/device-tree/model", "etc/fake-hwclock.data"
# It stays until the next boot, whereas the kernel forgets some hours after the network goes.
_SET_SINCE_BOOT = "run/systemd/timesync/synchronized"
_NETWORK_SECONDS = 90
_UNSYNCHRONISED, _ROOM_FOR_A_TIMEX = 5, 512


class SystemClock:
    def __init__(self, root: Path = Path("/")) -> None:
        self._root, self._was_set = root, False

    def trust(self) -> Trust:
        if self._may_have_stood_still and not self._was_set:
            self._was_set = (self._root / _SET_SINCE_BOOT).exists() or kernel_is_synchronised()
            if not self._was_set:
                return "settling" if time.monotonic() < _NETWORK_SECONDS else "bad"
        return "good"

    @cached_property
    def _may_have_stood_still(self) -> bool:
        # A Pi 5 has a clock chip, which begins at 1970 unless a battery was fitted.
        with suppress(OSError, ValueError):
            if int((self._root / "sys/class/rtc/rtc0/date").read_text()[:4]) >= FIRST_YEAR:
                return False
        return any((self._root / sign).exists() for sign in _SIGNS_OF_A_BOARD)


def kernel_is_synchronised() -> bool:
    """Given all zeros, `adjtimex` only reads."""
    state = ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(_ROOM_FOR_A_TIMEX))
    return state in range(_UNSYNCHRONISED)
