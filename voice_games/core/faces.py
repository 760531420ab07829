"""Faces, as both games that use face parts need them."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import TypeAlias

from voice_games.core.game import with_item
from voice_games.core.line import Line, Section, Sound
from voice_games.core.question import WordList
from voice_games.core.theme import KINDS, Kind, Theme

# A part's name for each of KINDS, or "" where none is chosen yet.
Face: TypeAlias = tuple[str, ...]
NO_FACE: Face = ("", "", "")

_say = Section("faces")


def wearing(face: Face, name: str, theme: Theme) -> Face:
    return with_item(face, KINDS.index(theme.part(name).kind), name)


def face_line(face: Face) -> Line:
    return _say("face", **dict(zip(KINDS, face, strict=True)))


def part_line(name: str, theme: Theme) -> Line:
    return _say(f"a_{theme.part(name).kind}", name=name)


def kind_line(kind: Kind, many: bool = False) -> Line:
    return _say(f"many_{kind}" if many else kind)


def description(name: str, theme: Theme) -> Line:
    part = theme.part(name)
    return _say("describe", name=name, description=part.description, sound=Sound(part.sound))


def part_words(theme: Theme) -> tuple[WordList, ...]:
    by_kind = (WordList.of(kind, {name: [name] for name in theme.names(kind)}) for kind in KINDS)
    names = {part.name: [part.name] for part in theme.parts}
    return (*by_kind, *described("part", names, theme), WordList.of("part", names))


def described(slot: str, things: Mapping[str, Iterable[str]], theme: Theme) -> tuple[WordList, ...]:
    """How each value of the slot can be told from the others. `things` gives each one's parts."""
    features = {each.id: (each.name, *each.words) for each in theme.features}
    parts = {value: [*map(theme.part, names)] for value, names in things.items()}
    traits = {
        value: [
            word
            for p in own
            for word in (*p.tags, *chain(*(features.get(f, ()) for f in p.features)))
        ]
        for value, own in parts.items()
    }
    about = {value: [part.description for part in own] for value, own in parts.items()}
    kinds = {value: [part.kind for part in own] for value, own in parts.items()}
    lists: dict[str, Mapping[str, Iterable[str]]] = {
        "traits": traits,
        "about": about,
        "kind": kinds,
    }
    return tuple(WordList.of(f"{slot}_{name}", values) for name, values in lists.items())


def is_face(face: Face, theme: Theme) -> bool:
    """Whole or begun."""
    named = zip(face, KINDS, strict=False)
    return len(face) == len(KINDS) and all(name in ("", *theme.names(k)) for name, k in named)
