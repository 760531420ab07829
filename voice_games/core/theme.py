"""The figures, face parts and challenges that the games are played with."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeVar, cast

T = TypeVar("T")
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
    # The family has added it, so it comes up early.
    added: bool = False
    # What a screen paints a head. Empty leaves that to the screen.
    colour: str = ""


@dataclass(frozen=True)
class Challenge:
    text: str
    tags: tuple[str, ...]
    # Out of the repr, which seeds the computers' choices.
    added: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class Theme:
    figures: tuple[Figure, ...]
    features: tuple[Feature, ...]
    parts: tuple[Part, ...]
    challenges: tuple[Challenge, ...]
    # A family's own kids' instructions, by game id.
    instructions: Mapping[str, str]
    # A family has replaced all the parts of these kinds, so they may be those of its real box.
    own_kinds: tuple[Kind, ...] = ()
    # By the name of a part or a flavour, for the voice and the recogniser.
    sounds_like: Mapping[str, str] = field(default_factory=dict)
    # The same, with the parts that the family has described of its real box.
    box: "Theme | None" = None

    def as_played(self, boxed: bool) -> "Theme":
        if self.box is None:
            return self
        return self.box if boxed else replace(self, box=None)

    def as_said(self, name: str) -> tuple[str, ...]:
        """Itself first."""
        return name, *filter(None, [self.sounds_like.get(name)])

    def names(self, kind: Kind) -> tuple[str, ...]:
        return self.remembering(_names, kind)

    def part(self, name: str) -> Part:
        return self._by_name[name]

    def remembering(self, work: Callable[..., T], *args: Hashable) -> T:
        """`work(*args, theme)`, which is done once. Every question asks for the same again."""
        if (work, *args) not in self._worked_out:
            self._worked_out[work, *args] = work(*args, self)
        return cast(T, self._worked_out[work, *args])

    @cached_property
    def _worked_out(self) -> dict[Hashable, object]:
        return {}

    @cached_property
    def _by_name(self) -> Mapping[str, Part]:
        return {part.name: part for part in self.parts}


def _names(kind: Kind, theme: Theme) -> tuple[str, ...]:
    return tuple(part.name for part in theme.parts if part.kind == kind)
