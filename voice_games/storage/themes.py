"""Loads a theme. A family's file is laid over the built-in one, which is read the same way."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from voice_games.core.errors import VoiceGamesError
from voice_games.core.text import words_of
from voice_games.core.theme import Challenge, Feature, Figure, Kind, Part, Theme
from voice_games.resources import shipped
from voice_games.storage.theme_schema import FigureEntry, ThemeFile
from voice_games.storage.validation import Location, UnknownName, first_problem
from voice_games.storage.yaml_file import YamlFile

BUILT_IN = "built-in"
SHIPPED = (BUILT_IN, "space", "sea", "spooky")
_SECTIONS: dict[Kind, str] = {"head": "heads", "eyes": "eyes", "mouth": "mouths"}


@dataclass(frozen=True)
class Themes:
    sounds: Collection[str]
    games: Collection[str]
    _shipped: dict[str, Theme] = field(default_factory=dict, init=False)

    @cached_property
    def built_in(self) -> Theme:
        return self._read(
            shipped("prompts") / "themes" / f"{BUILT_IN}.yaml", Theme((), (), (), (), {})
        )

    def shipped(self, name: str) -> Theme:
        if name not in self._shipped:
            path = shipped("prompts") / "themes" / f"{name}.yaml"
            self._shipped[name] = (
                self.built_in if name == BUILT_IN else replace(self.load(path), own_kinds=())
            )
        return self._shipped[name]

    def load(self, path: Path) -> Theme:
        return self._read(path, self.built_in)

    def chosen(self, name: str, folder: Path) -> Theme:
        """By name or path; with neither, the one file in the folder if there is just one."""
        files = sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))
        if name == BUILT_IN or not (name or files):
            return self.built_in
        wanted = [
            path for path in files if name.lower() in ("", path.name.lower(), path.stem.lower())
        ]
        if len(wanted) > 1:
            raise VoiceGamesError(
                f"{folder} has several themes: pick one with `voice-games settings theme NAME`"
            )
        if not wanted and name.lower() in SHIPPED and not Path(name).is_file():
            return self.shipped(name.lower())
        if not wanted and not Path(name).is_file():
            fix = f"choose one of {', '.join(SHIPPED)}, or put its file in {folder}"
            raise VoiceGamesError(f'there is no theme "{name}": {fix}')
        return self.load(wanted[0] if wanted else Path(name))

    def _read(self, path: Path, base: Theme) -> Theme:
        source = YamlFile(path)
        try:
            file = ThemeFile.model_validate(source.data)
        except ValidationError as error:
            raise source.problem(*first_problem(error)) from None
        theme = _laid_over(base, file)
        for location, message in (*self._unknown_names(file, base, theme), *_clashes(file, theme)):
            raise source.problem(location, message)
        return theme

    def _unknown_names(
        self, file: ThemeFile, base: Theme, theme: Theme
    ) -> Iterator[tuple[Location, str]]:
        figures = [figure.id for figure in base.figures] or list(file.figures)
        uses: list[tuple[Location, str, Collection[str]]] = [
            *((("figures", name), name, figures) for name in file.figures),
            *((("figures", f.id, "sound"), f.sound, self.sounds) for f in theme.figures),
            *((("instructions", game), game, self.games) for game in file.instructions),
        ]
        for part in theme.parts:
            at = (_SECTIONS[part.kind], part.name)
            features = [feature.id for feature in theme.features if feature.kind == part.kind]
            uses.append(((*at, "sound"), part.sound, self.sounds))
            uses.extend(((*at, "has"), name, features) for name in part.features)
        for location, name, known in uses:
            if name not in known:
                yield location, str(UnknownName(name, known))


def _laid_over(base: Theme, file: ThemeFile) -> Theme:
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
    for kind, section in _SECTIONS.items():
        own = getattr(file, section) or {}
        parts += [
            Part(
                name,
                kind,
                entry.description.rstrip("."),
                tuple(entry.has),
                tuple(entry.tags),
                entry.sound,
            )
            for name, entry in own.items()
        ] or [part for part in base.parts if part.kind == kind]
    features = _in_use(features, parts, file)
    parts = [
        _with_features(part, features, known=(*features, *(f.id for f in base.features)))
        for part in parts
    ]
    challenges = [
        Challenge(text.rstrip(".!"), tuple(tags)) for text, tags in (file.challenges or {}).items()
    ]
    return Theme(
        tuple(_renamed(figure, file.figures.get(figure.id, FigureEntry())) for figure in figures),
        tuple(features.values()),
        tuple(parts),
        tuple(challenges) or base.challenges,
        dict(file.instructions),
        tuple(kind for kind, section in _SECTIONS.items() if base.parts and getattr(file, section)),
    )


def _in_use(features: dict[str, Feature], parts: list[Part], file: ThemeFile) -> dict[str, Feature]:
    """ "Am I a girl?" must not get a no from a theme that never said which heads are girls."""
    used = {name for part in parts for name in part.features}

    def is_kept(feature: Feature) -> bool:
        if not feature.only_if_used or feature.id in file.features:
            return True
        if any(part.name == feature.id and part.kind != feature.kind for part in parts):
            return False
        own_parts = getattr(file, _SECTIONS[feature.kind])
        return not own_parts or not used.isdisjoint((feature.id, *feature.any_of))

    return {name: feature for name, feature in features.items() if is_kept(feature)}


def _with_features(part: Part, features: dict[str, Feature], known: Collection[str]) -> Part:
    """A name that was never known stays, to be reported."""
    own = (name for name in part.features if name in features or name not in known)
    implied = (f.id for f in features.values() if not set(f.any_of).isdisjoint(part.features))
    return replace(part, features=tuple(dict.fromkeys((*own, *implied))))


def _renamed(figure: Figure, entry: FigureEntry) -> Figure:
    if entry.flavour:
        # The old flavour's nicknames and jokes would make no sense.
        figure = replace(figure, flavour=entry.flavour, also=(), jokes=(), about="")
    return replace(
        figure,
        colour=entry.colour or figure.colour,
        sound=entry.sound or figure.sound,
        also=figure.also if entry.also is None else tuple(entry.also),
        jokes=figure.jokes if entry.jokes is None else tuple(entry.jokes),
        about=(entry.about or figure.about).rstrip("."),
    )


def _clashes(file: ThemeFile, theme: Theme) -> Iterator[tuple[Location, str]]:
    """Names that would leave an answer with two meanings. The file's own entry gets the blame."""
    figures = [
        (("figures", figure.id), name)
        for figure in sorted(theme.figures, key=lambda figure: figure.id in file.figures)
        for name in (figure.colour, figure.flavour, *figure.also)
    ]
    parts = sorted(theme.parts, key=lambda part: bool(getattr(file, _SECTIONS[part.kind])))
    for named in (figures, [((_SECTIONS[part.kind], part.name), part.name) for part in parts]):
        owners: dict[tuple[str, ...], Location] = {}
        for location, name in named:
            owner = owners.setdefault(words_of(name), location)
            if owner != location:
                yield location, f'"{name}" clashes with {owner[1]} under {owner[0]}: rename one'
    kinds = {feature.id: feature.kind for feature in theme.features}
    for part in parts:
        if kinds.get(part.name, part.kind) != part.kind:
            yield (
                (_SECTIONS[part.kind], part.name),
                f'"{part.name}" clashes with a feature: rename it',
            )
