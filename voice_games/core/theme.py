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
    """A flavour, with its colour and sound."""

    id: str
    colour: str
    flavour: str
    sound: str
    # Aliases for the flavour.
    also: tuple[str, ...] = ()
    jokes: tuple[str, ...] = ()
    # Completes "toe jam is ...".
    about: str = ""


@dataclass(frozen=True)
class Feature:
    """Something that face parts can have and players can ask about, such as glasses."""

    id: str
    kind: Kind
    # Completes "you have ...".
    name: str
    words: tuple[str, ...] = ()
    # A part that has any of these features has this one too.
    any_of: tuple[str, ...] = ()
    # A theme that replaces the parts inherits this feature only if one of its own parts has it.
    only_if_used: bool = False


@dataclass(frozen=True)
class Part:
    name: str
    kind: Kind
    description: str
    features: tuple[str, ...]
    tags: tuple[str, ...]
    sound: str
    # The family added this part, so the games bring it up early.
    added: bool = False
    # The colour that a screen paints a head. Empty lets the screen choose.
    colour: str = ""


@dataclass(frozen=True)
class Challenge:
    text: str
    tags: tuple[str, ...]
    # The family added this challenge. Left out of the repr, which seeds the computers' choices.
    added: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class Theme:
    figures: tuple[Figure, ...]
    features: tuple[Feature, ...]
    parts: tuple[Part, ...]
    challenges: tuple[Challenge, ...]
    # The family's own wording of the instructions for children, by game id.
    instructions: Mapping[str, str]
    # The kinds whose parts the family has replaced entirely, so they may match its real box.
    own_kinds: tuple[Kind, ...] = ()
    # Respellings for the voice and the recogniser, by the name of a part or a flavour.
    sounds_like: Mapping[str, str] = field(default_factory=dict)
    # This theme for real-box play, with the parts that the family has described from its box.
    box: "Theme | None" = None

    def as_played(self, boxed: bool) -> "Theme":
        """The theme to use with the real box, or the theme to use by ear."""
        if self.box is None:
            return self
        return self.box if boxed else replace(self, box=None)

    def as_said(self, name: str) -> tuple[str, ...]:
        """The ways to say a name: the name itself, then its respelling if it has one."""
        return name, *filter(None, [self.sounds_like.get(name)])

    def names(self, kind: Kind) -> tuple[str, ...]:
        return self.memoised(_names, kind)

    def part(self, name: str) -> Part:
        return self._by_name[name]

    def memoised(self, work: Callable[..., T], *args: Hashable) -> T:
        """Returns `work(*args, self)`, memoised, since every question needs the same results."""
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
