"""What the host remembers of the family as a whole, from one start to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Memory:
    # How often each line has been said, so that its variants take turns.
    said: Mapping[str, int] = field(default_factory=dict)
    # How many games have been started, by game id.
    games: Mapping[str, int] = field(default_factory=dict)
    quick_computers: bool = False
    # The family's own theme that was last in force, which "our theme" goes back to.
    own_theme: str = ""
