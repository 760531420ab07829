"""Standard input, for a thread that waits on it."""

import os


def take_stdin() -> int:
    """Moves it to a descriptor of its own.

    On Windows, loading numpy's libraries examines descriptor 0, and hangs for as long as another
    thread is waiting there.
    """
    own = os.dup(0)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return own
