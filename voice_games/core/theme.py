"""The figures, face parts and challenges that the games are played with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Kind = Literal["eyes", "mouth", "head"]

# The order a face is said in: "a cuddly purring robot".
KINDS: tuple[Kind, ...] = ("eyes", "mouth", "head")


@dataclass(frozen=True)
class Figure:
    id: str
    colour: str
    flavour: str
    sound: str
    also: tuple[str, ...] = ()
    jokes: tuple[str, ...] = ()
    # Completes "toe jam is ...".
    about: str = ""


@dataclass(frozen=True)
class Feature:
    id: str
    kind: Kind
    # Completes "you have ...".
    name: str
    words: tuple[str, ...] = ()
    # A part that has any of these features has this one too.
    any_of: tuple[str, ...] = ()
    # A theme that replaces the parts inherits it only if one of its own has it.
    only_if_used: bool = False


@dataclass(frozen=True)
class Part:
    name: str
    kind: Kind
    description: str
    features: tuple[str, ...]
    tags: tuple[str, ...]
    sound: str


@dataclass(frozen=True)
class Challenge:
    text: str
    tags: tuple[str, ...]


@dataclass(frozen=True)
class Theme:
    figures: tuple[Figure, ...]
    features: tuple[Feature, ...]
    parts: tuple[Part, ...]
    challenges: tuple[Challenge, ...]
    # A family's own kids' instructions, by game id.
    instructions: Mapping[str, str]

    def names(self, kind: Kind) -> tuple[str, ...]:
        return tuple(part.name for part in self.parts if part.kind == kind)

    def part(self, name: str) -> Part:
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> Mapping[str, Part]:
        return {part.name: part for part in self.parts}
