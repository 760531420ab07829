"""Shrinks this process after it has freed a lot of memory."""

import ctypes
import sys


def hand_back_freed_memory() -> None:
    """Returns freed memory to the system, or glibc would keep the process at its peak size."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
