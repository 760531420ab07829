"""Checks this process's memory limits, and returns freed memory to the system."""

import ctypes
import sys

from voice_games.core.errors import VoiceGamesError

# The lowest limits that will do, in megabytes. Speech recognition reserves far more than it uses.
_LEAST_DATA, _LEAST_ADDRESS_SPACE = 1024, 4096


def require_room_to_listen() -> None:
    """Raises an error if a `ulimit` allows too little memory for speech recognition.

    Otherwise Kaldi, the engine inside Vosk, would wait for ever for a thread that has failed.
    """
    if sys.platform == "linux":
        import resource

        limits = (
            ("-d", resource.RLIMIT_DATA, _LEAST_DATA),
            ("-v", resource.RLIMIT_AS, _LEAST_ADDRESS_SPACE),
        )
        for option, kind, least in limits:
            if 0 <= resource.getrlimit(kind)[0] < least << 20:
                cause = f"`ulimit {option}` allows too little memory for listening"
                raise VoiceGamesError(f"{cause}: raise it to {least << 10}, or play with --text")


def hand_back_freed_memory() -> None:
    """Returns freed memory to the system, or glibc would keep the process at its peak size."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
