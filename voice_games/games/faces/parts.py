"""Lines, facts and word lists about face parts, for both face games."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeAlias

from voice_games.core.facts import Fact, Things, each_of
from voice_games.core.game import with_item
from voice_games.core.line import Line, Lines, Section, Sound
from voice_games.core.question import WordList
from voice_games.core.theme import KINDS, Kind, Part, Theme

# A part's name for each of KINDS, or "" where none is chosen yet.
Face: TypeAlias = tuple[str, ...]
NO_FACE: Face = ("", "", "")

# The names of the facts that list parts.
_LISTS = "all", "which", "which_not"
# Nouns that one question may share between two features, as in "brown or blue eyes".
_SHARED_NOUNS = "eyes", "hair"
_say = Section("faces")


def wearing(face: Face, name: str, theme: Theme) -> Face:
    """The face with this part in place of any other of its kind."""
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


def part_facts(theme: Theme, at_hand: Iterable[Sequence[str]]) -> tuple[Fact, ...]:
    """Facts that describe and compare parts. `at_hand` has the groups now being chosen among."""

    def described_in_full(seat: int, names: Things) -> Lines:
        if not names:
            return (_say("which_part"),)
        features = _features(names[0], theme)
        has = _say("has" if features else "has_nothing", features=features)
        return description(names[0], theme), has

    def all_of_a_kind(seat: int, kinds: Things) -> Lines:
        wanted = (kind for kind in KINDS if kind in kinds or not kinds)
        return tuple(_say("all", kinds=kind_line(k, True), names=theme.names(k)) for k in wanted)

    groups = [tuple(each) for each in at_hand]
    return (
        Fact("describe", described_in_full, each_of(chain(*groups))),
        Fact(
            "differ",
            lambda _, names: _difference(names, theme),
            tuple(g for g in groups if len(g) == 2),
        ),
        Fact("all", all_of_a_kind, each_of(KINDS)),
    )


def which_line(feature: str, among: Sequence[str] | None, having: bool, theme: Theme) -> Line:
    """The line that lists the parts with a feature, or without it if not `having`.

    `among` has the parts to consider. None means every part of the feature's kind.
    """
    asked = next(each for each in theme.features if each.id == feature)
    every = theme.names(asked.kind)
    among = every if among is None else tuple(among)
    names = tuple(name for name in among if (feature in theme.part(name).features) == having)
    kinds = _say(
        "these" if among == every else "those_left", kinds=kind_line(asked.kind, many=True)
    )
    key = ("with" if having else "without") + ("" if names else "_none")
    return _say(key, kinds=kinds, feature=asked.name, names=names)


def beside_a_box(facts: Iterable[Fact], theme: Theme) -> tuple[Fact, ...]:
    """Adds a warning to facts that list parts, unless the theme describes the whole real box."""

    def with_a_warning(fact: Fact) -> Fact:
        return replace(fact, tell=lambda *asked: (*fact.tell(*asked), _say("not_your_box")))

    described = set(theme.own_kinds) == set(KINDS)
    return tuple(f if described or f.name not in _LISTS else with_a_warning(f) for f in facts)


def _features(name: str, theme: Theme) -> tuple[str, ...]:
    return tuple(each.name for each in theme.features if each.id in theme.part(name).features)


def _difference(names: Things, theme: Theme) -> Lines:
    if len({*names}) != 2:
        return (_say("which_two"),)
    own = [_features(name, theme) for name in names]
    only = [tuple(f for f in mine if f not in theirs) for mine, theirs in (own, own[::-1])]
    lines = (_say("only", name=n, features=f) for n, f in zip(names, only, strict=True) if f)
    return tuple(lines) or (_say("alike"),)


def _feature_words(theme: Theme) -> tuple[WordList, ...]:
    """The word lists that name features, with a list for each form that templates need."""
    names = {f.id: (f.name, *f.words) for f in theme.features}
    # "Red hair" is also asked the other way round: "is my hair red?"
    turned = {
        feature: [" ".join(name.split()[::-1]) for name in forms if len(name.split()) == 2]
        for feature, forms in names.items()
    }
    # The adjectives alone, for "brown or blue eyes".
    sorts = (
        WordList.of(f"{noun}_sort", {f: _before(noun, forms) for f, forms in names.items()})
        for noun in _SHARED_NOUNS
    )
    return (
        *sorts,
        WordList.of("feature", names),
        WordList.of("second_feature", names),
        WordList.of("described", turned),
        WordList.of("trait", {f: (*names[f], *turned[f]) for f in names}),
    )


def _before(noun: str, names: Iterable[str]) -> list[str]:
    """The first word of each two-word name that ends in `noun`: "red" from "red hair"."""
    return [name.split()[0] for name in names if name.split()[1:] == [noun]]


def part_words(theme: Theme) -> tuple[WordList, ...]:
    return theme.memoised(_part_words)


def _part_words(theme: Theme) -> tuple[WordList, ...]:
    by_kind = (
        WordList.of(kind, {n: theme.as_said(n) for n in theme.names(kind)}) for kind in KINDS
    )
    names = {part.name: theme.as_said(part.name) for part in theme.parts}
    nths = ("part", "second_part", "third_part", "fourth_part")
    parts = (WordList.of(slot, names) for slot in nths)
    return (
        *by_kind,
        *described("part", {name: [name] for name in names}, theme),
        *parts,
        *_feature_words(theme),
    )


def described(slot: str, things: Mapping[str, Iterable[str]], theme: Theme) -> tuple[WordList, ...]:
    """Word lists for picking a slot's value by description. `things` has each value's parts."""
    features = {each.id: (each.name, *each.words) for each in theme.features}
    parts = {value: [*map(theme.part, names)] for value, names in things.items()}
    traits = {
        value: [
            word
            for p in own
            for word in (*p.tags, *chain(*(features.get(f, ()) for f in p.features)), *_gist(p))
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


def _gist(part: Part) -> tuple[str, ...]:
    """The description of a part that the family added, such as "our dog", or else nothing.

    Such a part has no synonyms in the prompts, so its description stands in for them.
    """
    return (part.description,) if part.added else ()


def is_face(face: Face, theme: Theme) -> bool:
    """Whether this is a valid face in the theme, finished or not."""
    named = zip(face, KINDS, strict=False)
    return len(face) == len(KINDS) and all(name in ("", *theme.names(k)) for name, k in named)
