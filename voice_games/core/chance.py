"""Randomness that pure rules can use and saves can hold."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def dice(*seed: object) -> Random:
    """The same arguments always give the same stream."""
    return Random(":".join(map(str, seed)))


def shuffled(items: Iterable[T], *seed: object) -> tuple[T, ...]:
    result = list(items)
    dice(*seed).shuffle(result)
    return tuple(result)
