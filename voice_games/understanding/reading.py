"""The trained model's output for a line: labels for its meanings, and a role for each word."""

from collections.abc import Mapping
from typing import NamedTuple

from voice_games.understanding.templates import Words

# Labels with no rule. `NOBODY` is talk between people, or no further meaning. `UNCLEAR` is
# nonsense. `BEYOND` prefixes the labels for what is said to the host but is beyond its abilities.
NOBODY, UNCLEAR, BEYOND = "none", "unclear", "cannot."
MOST_MEANINGS = 3


class Roles(NamedTuple):
    """The probability of each role that a word can have in its line."""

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
