"""The interface to the sentence (embedding) model, and ranking of texts by similarity."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from voice_games.understanding.network import Array


class Embedder(Hashable, Protocol):
    def vectors(self, words: Sequence[str]) -> "Array | None":
        """Returns each word's embedding in context, then the line's. None if there is no model."""


def nearest_first(model: Embedder | None, text: str, options: Sequence[str]) -> list[int]:
    """Returns the options' indexes, nearest in meaning to `text` first. Unsorted with no model."""
    order = list(range(len(options)))
    try:
        wanted = _direction(model, text)
        return sorted(order, key=lambda n: -float(_direction(model, options[n]) @ wanted))
    except LookupError:
        return order


@lru_cache(512)
def _direction(model: Embedder | None, text: str) -> "Array":
    """Returns the text's unit-length embedding.

    With no model it raises `LookupError`, because `lru_cache` would remember a None.
    """
    if (vectors := model.vectors(text.split()) if model else None) is None:
        raise LookupError(text)
    line: Array = vectors[-1] / float(vectors[-1] @ vectors[-1]) ** 0.5
    return line
