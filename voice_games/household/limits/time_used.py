"""How much the family has played, as it is carried from one start to the next."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class TimeUsed:
    # The local time up to which there was play.
    until: datetime
    # Seconds of play: since the last rest, and since that day's morning.
    sitting: float = 0
    day: float = 0
    # By a clock that could be trusted, it was past bedtime.
    at_night: bool = False
    # What was said aloud: the seconds left at `until`, the games yet to begin, and the last begun.
    timer: float | None = None
    games: int | None = None
    game: str = ""
