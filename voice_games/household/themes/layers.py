"""Lays a family's file over the built-in theme."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from voice_games.core.theme import Challenge, Feature, Figure, Kind, Part, Theme
from voice_games.household.themes.schema import SECTIONS, FigureEntry, PartEntry, ThemeFile


def laid_over(base: Theme, file: ThemeFile, undescribed: Mapping[str, str]) -> Theme:
    """Merges a theme file into `base`. `undescribed` has a default description for each kind."""
    figures = base.figures or tuple(Figure(name, name, name, "") for name in file.figures)
    features = {feature.id: feature for feature in base.features} | {
        name: Feature(
            name,
            entry.part,
            entry.name,
            tuple(entry.words),
            tuple(entry.any_of),
            entry.only_if_used,
        )
        for name, entry in file.features.items()
    }
    parts: list[Part] = []
    entries: dict[str, PartEntry] = {}
    for kind, section in SECTIONS.items():
        own, added = getattr(file, section) or {}, getattr(file.add, section)
        # An added part takes the place of a built-in part with the same name.
        usual = [p for p in base.parts if p.kind == kind and not own and p.name not in added]
        parts += usual + [_part(kind, n, e, undescribed[kind]) for n, e in own.items()]
        parts += (
            replace(_part(kind, n, e, undescribed[kind]), added=True) for n, e in added.items()
        )
        entries |= own | added
    features = _in_use(features, parts, file)
    parts = [
        _with_features(part, features, known=(*features, *(f.id for f in base.features)))
        for part in parts
    ]
    challenges = [
        Challenge(t.rstrip(".!"), tuple(tags)) for t, tags in (file.challenges or {}).items()
    ]
    more = (Challenge(t.rstrip(".!"), tuple(tags), True) for t, tags in file.add.challenges.items())
    figures = tuple(_renamed(each, file.figures.get(each.id, FigureEntry())) for each in figures)
    respelled = {name: entry.sounds_like for name, entry in entries.items()}
    respelled |= {
        f.flavour: file.figures[f.id].sounds_like or "" for f in figures if f.id in file.figures
    }
    return Theme(
        figures,
        tuple(features.values()),
        tuple(parts),
        (*(challenges or base.challenges), *more),
        dict(file.instructions),
        tuple(kind for kind, section in SECTIONS.items() if base.parts and getattr(file, section)),
        {name: sound for name, sound in respelled.items() if sound},
    )


def _part(kind: Kind, name: str, entry: PartEntry, otherwise: str) -> Part:
    description = entry.description.rstrip(".") or otherwise
    has, tags = tuple(entry.has), tuple(entry.tags)
    return Part(name, kind, description, has, tags, entry.sound, colour=entry.colour)


def _in_use(features: dict[str, Feature], parts: list[Part], file: ThemeFile) -> dict[str, Feature]:
    """Drops each `only_if_used` feature that the family's own parts don't use.

    "Am I a girl?" must not get a no from a theme that never said which heads are girls.
    """
    used = {name for part in parts for name in part.features}

    def is_kept(feature: Feature) -> bool:
        if not feature.only_if_used or feature.id in file.features:
            return True
        if any(part.name == feature.id and part.kind != feature.kind for part in parts):
            return False
        own_parts = getattr(file, SECTIONS[feature.kind])
        return not own_parts or not used.isdisjoint((feature.id, *feature.any_of))

    return {name: feature for name, feature in features.items() if is_kept(feature)}


def _with_features(part: Part, features: dict[str, Feature], known: Collection[str]) -> Part:
    """Adds the features that a part's own imply, and drops those that are out of use.

    A name that isn't in `known` is kept, so that it can be reported as a mistake.
    """
    own = (name for name in part.features if name in features or name not in known)
    has = dict.fromkeys(own)
    # A wider feature may imply a wider one still.
    while implied := [f.id for f in features.values() if f.id not in has and has.keys() & f.any_of]:
        has |= dict.fromkeys(implied)
    return replace(part, features=tuple(has))


def _renamed(figure: Figure, entry: FigureEntry) -> Figure:
    if entry.flavour not in (None, figure.flavour):
        # The old flavour's nicknames and jokes would make no sense.
        figure = replace(figure, flavour=entry.flavour or "", also=(), jokes=(), about="")
    return replace(
        figure,
        colour=entry.colour or figure.colour,
        sound=entry.sound or figure.sound,
        also=figure.also if entry.also is None else tuple(entry.also),
        jokes=figure.jokes if entry.jokes is None else tuple(entry.jokes),
        about=(entry.about or figure.about).rstrip("."),
    )
