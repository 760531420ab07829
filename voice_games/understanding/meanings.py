"""What understanding asks of a sentence model."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from voice_games.understanding.network import Array


class Meanings(Hashable, Protocol):
    def vectors(self, words: Sequence[str]) -> "Array | None":
        """One for each word as it is meant here, then one for the line. None without the model."""


def nearest_first(model: Meanings | None, text: str, options: Sequence[str]) -> list[int]:
    """The options' indexes, by how near each is in meaning. Without a model, as they come."""
    order = list(range(len(options)))
    try:
        wanted = _direction(model, text)
        return sorted(order, key=lambda n: -float(_direction(model, options[n]) @ wanted))
    except LookupError:
        return order


@lru_cache(512)
def _direction(model: Meanings | None, text: str) -> "Array":
    """It raises an error if there is no model, so that this isn't remembered as the answer."""
    if (vectors := model.vectors(text.split()) if model else None) is None:
        raise LookupError(text)
    line: Array = vectors[-1] / float(vectors[-1] @ vectors[-1]) ** 0.5
    return line
