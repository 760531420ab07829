"""What the host remembers of the family as a whole, from one start to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Memory:
    # How often each line has been said, so that its variants take turns.
    said: Mapping[str, int] = field(default_factory=dict)
    # How many of each game have been begun.
    games: Mapping[str, int] = field(default_factory=dict)
    quick_computers: bool = False
    # What "our theme" goes back to: the family's own that was last in force.
    own_theme: str = ""
