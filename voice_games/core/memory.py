"""What the host remembers of the family as a whole, from one start to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Memory:
    # How often each line has been said, so that its variants take turns.
    said: Mapping[str, int] = field(default_factory=dict)
    # How many of each game have been begun.
    games: Mapping[str, int] = field(default_factory=dict)
    # These were asked for by voice. They are kept apart from what a parent has set.
    effects_off: bool = False
    theme: str = ""
    quick_computers: bool = False
