"""Seeded randomness, so that rules stay pure and a saved game replays exactly."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def dice(*seed: object) -> Random:
    """A random number generator seeded by the arguments: the same ones give the same stream."""
    return Random(":".join(map(str, seed)))


def shuffled(items: Iterable[T], *seed: object) -> tuple[T, ...]:
    result = list(items)
    dice(*seed).shuffle(result)
    return tuple(result)
