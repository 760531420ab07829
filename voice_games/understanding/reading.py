"""What the trained model makes of a line."""

from collections.abc import Mapping
from typing import NamedTuple

from voice_games.understanding.templates import Words

# The labels that are no rule's: talk between people, or the end of a line's meanings; words that
# make no sense; and the start of those for what is said to the host but is beyond it.
NOBODY, UNCLEAR, BEYOND = "none", "unclear", "cannot."
MOST_MEANINGS = 3


class Roles(NamedTuple):
    """How likely a word is to play each part in its line."""

    passing: float
    chosen: float
    # The second of two things whose order matters: the old name, or what the card turned out to be.
    second: float
    refused: float


class Reading(NamedTuple):
    words: Words
    # For the line's first meaning, then its second and third: the likely labels, likeliest first.
    labels: tuple[Mapping[str, float], ...]
    roles: tuple[Roles, ...]

    @property
    def refused(self) -> frozenset[str]:
        pairs = zip(self.words, self.roles, strict=True)
        return frozenset(word for word, roles in pairs if roles.refused == max(roles))
