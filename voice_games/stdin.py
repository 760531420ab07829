"""Lets a thread block on standard input without hanging the rest of the program."""

import os


def take_stdin() -> int:
    """Moves standard input to a new descriptor, which is returned, and points 0 at the null device.

    On Windows, loading numpy's libraries examines descriptor 0, and hangs for as long as another
    thread is waiting there.
    """
    own = os.dup(0)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return own
