"""Loads a theme. A family's file is laid over the built-in one, which is read the same way."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from voice_games.core.errors import VoiceGamesError
from voice_games.core.text import words_of
from voice_games.core.theme import Part, Theme
from voice_games.household.themes.layers import laid_over
from voice_games.household.themes.mistakes import MOST_MISTAKES, Mistake, validated
from voice_games.household.themes.schema import FEWEST_PARTS, SECTIONS, ThemeFile
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.household.validation import Location, UnknownName
from voice_games.resources import shipped
from voice_games.storage.files import FileProblem

BUILT_IN = "built-in"
SHIPPED = (BUILT_IN, "space", "sea", "spooky")


class Mistakes(FileProblem):
    """All that are in one file, a line for each."""

    def __init__(self, problems: Sequence[FileProblem]) -> None:
        problems = sorted(problems, key=lambda each: each.line or 0)[:MOST_MISTAKES]
        VoiceGamesError.__init__(self, "\n".join(dict.fromkeys(map(str, problems))))
        self.messages = list(dict.fromkeys(each.message for each in problems))

    @property
    def lines(self) -> list[str]:
        return str(self).split("\n")


def theme_files(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))


def file_of(name: str, folder: Path) -> Path | None:
    """By name or path; with neither, the one file in the folder. None for one of the host's own."""
    files = theme_files(folder)
    if name == BUILT_IN or not (name or files):
        return None
    wanted = [path for path in files if name.lower() in ("", path.name.lower(), path.stem.lower())]
    if len(wanted) > 1:
        fix = "pick one with `voice-games settings theme NAME`"
        raise VoiceGamesError(f"{folder} has several themes: {fix}")
    if wanted or Path(name).is_file():
        return wanted[0] if wanted else Path(name)
    if name.lower() in SHIPPED:
        return None
    fix = f"choose one of {', '.join(SHIPPED)}, or put its file in {folder}"
    raise VoiceGamesError(f'there is no theme "{name}": {fix}')


@dataclass(frozen=True)
class Themes:
    sounds: Collection[str]
    games: Collection[str]
    undescribed: Mapping[str, str]
    _shipped: dict[str, Theme] = field(default_factory=dict, init=False)

    @cached_property
    def built_in(self) -> Theme:
        source = YamlFile(shipped("prompts") / "themes" / f"{BUILT_IN}.yaml")
        return self._read(source, Theme((), (), (), (), {}))

    def shipped(self, name: str) -> Theme:
        if name not in self._shipped:
            path = shipped("prompts") / "themes" / f"{name}.yaml"
            self._shipped[name] = (
                self.built_in if name == BUILT_IN else replace(self.load(path), own_kinds=())
            )
        return self._shipped[name]

    def load(self, path: Path) -> Theme:
        return self.read(YamlFile(path))

    def read(self, source: YamlFile) -> Theme:
        return self._read(source, self.built_in)

    def chosen(self, name: str, folder: Path) -> Theme:
        path = file_of(name, folder)
        return self.load(path) if path else self.shipped(name.lower() or BUILT_IN)

    def _read(self, source: YamlFile, base: Theme) -> Theme:
        file, mistakes = validated(source.data)
        theme = laid_over(base, file, self.undescribed)
        spoiled = {at[1] for at, _ in mistakes if at[:1] == ("features",) and at[1:]}
        mistakes += self._faults(file, base, theme, spoiled)
        described = {s: parts for s in SECTIONS.values() if (parts := getattr(file.box, s))}
        if described:
            its_file = _with_only(file, described)
            faults = self._faults(
                its_file, base, laid_over(base, its_file, self.undescribed), spoiled
            )
            mistakes += ((("box", *at) if at[0] in described else at, text) for at, text in faults)
        if mistakes or source.repeated:
            raise Mistakes([*source.repeated, *(source.problem(*each) for each in mistakes)])
        enough = {s: parts for s, parts in described.items() if len(parts) >= FEWEST_PARTS}
        box = laid_over(base, _with_only(file, enough), self.undescribed) if enough else None
        return replace(theme, box=box)

    def _faults(
        self, file: ThemeFile, base: Theme, theme: Theme, spoiled: Collection[object]
    ) -> Iterator[Mistake]:
        """Names that aren't known, but for features whose own entries are wrong, and clashes."""
        figures = [figure.id for figure in base.figures] or list(file.figures)
        uses: list[tuple[Location, str, Collection[str]]] = [
            *((("figures", name), name, figures) for name in file.figures),
            *((("figures", f.id, "sound"), f.sound, self.sounds) for f in theme.figures),
            *((("instructions", game), game, self.games) for game in file.instructions),
        ]
        for part in theme.parts:
            features = [feature.id for feature in theme.features if feature.kind == part.kind]
            uses.append(((*_place(part), "sound"), part.sound, self.sounds))
            uses.extend(((*_place(part), "has"), name, features) for name in part.features)
        for location, name, known in uses:
            if name not in known and name not in spoiled:
                yield location, str(UnknownName(name, known))
        yield from _clashes(file, theme)


def _with_only(file: ThemeFile, parts: Mapping[str, object]) -> ThemeFile:
    add = file.add.model_copy(update={section: {} for section in SECTIONS.values()})
    return file.model_copy(update={**parts, "add": add})


def _place(part: Part) -> Location:
    return (*["add"] * part.added, SECTIONS[part.kind], part.name)


def _clashes(file: ThemeFile, theme: Theme) -> Iterator[Mistake]:
    """Names that would leave an answer with two meanings. The file's own entry gets the blame."""
    figures = [
        (("figures", figure.id), name)
        for figure in sorted(theme.figures, key=lambda figure: figure.id in file.figures)
        for name in (figure.colour, *theme.as_said(figure.flavour), *figure.also)
    ]
    parts = sorted(theme.parts, key=lambda p: (p.added, bool(getattr(file, SECTIONS[p.kind]))))
    for named in (figures, [(_place(p), name) for p in parts for name in theme.as_said(p.name)]):
        owners: dict[tuple[str, ...], Location] = {}
        for location, name in named:
            owner = owners.setdefault(words_of(name), location)
            if owner != location:
                yield location, f'"{name}" clashes with {owner[-1]} under {owner[-2]}: rename one'
    kinds = {feature.id: feature.kind for feature in theme.features}
    for part in parts:
        if kinds.get(part.name, part.kind) != part.kind:
            yield _place(part), f'"{part.name}" clashes with a feature: rename it'
