"""Loads a theme. A family's file is laid over the built-in one, which is read the same way."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from voice_games.core.errors import VoiceGamesError
from voice_games.core.text import words_of
from voice_games.core.theme import Part, Theme
from voice_games.games import GAMES
from voice_games.household.themes.layers import laid_over
from voice_games.household.themes.mistakes import Mistake, validated
from voice_games.household.themes.schema import FEWEST_PARTS, SECTIONS, ThemeFile
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.household.validation import Location, UnknownName
from voice_games.prompts import load_prompts
from voice_games.resources import shipped
from voice_games.storage.files import Mistakes

BUILT_IN = "built-in"
SHIPPED = (BUILT_IN, "space", "sea", "spooky")


def theme_files(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))


def file_of(name: str, folder: Path) -> Path | None:
    """Finds a theme's file by name or path, or returns None for a shipped theme.

    An empty name means the only file in the folder, or the built-in theme if there is none.
    """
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


def shipped_file(name: str) -> Path:
    return shipped("prompts") / "themes" / f"{name}.yaml"


@cache
def shipped_theme(name: str) -> Theme:
    source = YamlFile(shipped_file(name))
    if name == BUILT_IN:
        return _read(source, Theme((), (), (), (), {}))
    return replace(read_theme(source), own_kinds=())


def load_theme(path: Path) -> Theme:
    return read_theme(YamlFile(path))


def read_theme(source: YamlFile) -> Theme:
    return _read(source, shipped_theme(BUILT_IN))


def _read(source: YamlFile, base: Theme) -> Theme:
    file, mistakes = validated(source.data)
    undescribed = load_prompts().words["undescribed"]
    theme = laid_over(base, file, undescribed)
    spoiled = {at[1] for at, _ in mistakes if at[:1] == ("features",) and at[1:]}
    mistakes += _faults(file, base, theme, spoiled)
    described = {s: parts for s in SECTIONS.values() if (parts := getattr(file.box, s))}
    if described:
        its_file = _with_only(file, described)
        faults = _faults(its_file, base, laid_over(base, its_file, undescribed), spoiled)
        mistakes += ((("box", *at) if at[0] in described else at, text) for at, text in faults)
    if mistakes or source.repeated:
        raise Mistakes([*source.repeated, *(source.problem(*each) for each in mistakes)])
    enough = {s: parts for s, parts in described.items() if len(parts) >= FEWEST_PARTS}
    box = laid_over(base, _with_only(file, enough), undescribed) if enough else None
    return replace(theme, box=box)


def _faults(
    file: ThemeFile, base: Theme, theme: Theme, spoiled: Collection[object]
) -> Iterator[Mistake]:
    """Yields unknown names and clashes. Features in `spoiled` have been reported already."""
    figures = [figure.id for figure in base.figures] or list(file.figures)
    uses: list[tuple[Location, str, Collection[str]]] = [
        *((("figures", name), name, figures) for name in file.figures),
        *((("figures", f.id, "sound"), f.sound, load_prompts().sounds) for f in theme.figures),
        *((("instructions", game), game, GAMES) for game in file.instructions),
    ]
    for part in theme.parts:
        features = [feature.id for feature in theme.features if feature.kind == part.kind]
        uses.append(((*_place(part), "sound"), part.sound, load_prompts().sounds))
        uses.extend(((*_place(part), "has"), name, features) for name in part.features)
    for location, name, known in uses:
        if name not in known and name not in spoiled:
            yield location, str(UnknownName(name, known))
    yield from _clashes(file, theme)


def _with_only(file: ThemeFile, parts: Mapping[str, object]) -> ThemeFile:
    """Returns the file with `parts` replacing those sections, and with no added parts."""
    add = file.add.model_copy(update={section: {} for section in SECTIONS.values()})
    return file.model_copy(update={**parts, "add": add})


def _place(part: Part) -> Location:
    return (*["add"] * part.added, SECTIONS[part.kind], part.name)


def _clashes(file: ThemeFile, theme: Theme) -> Iterator[Mistake]:
    """Yields names that would make an answer ambiguous, blaming the family's own entry."""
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
                yield (
                    location,
                    f'"{name}" clashes with {owner[-1]}, one of the {owner[-2]}: rename one',
                )
    kinds = {feature.id: feature.kind for feature in theme.features}
    for part in parts:
        if kinds.get(part.name, part.kind) != part.kind:
            yield _place(part), f'"{part.name}" clashes with a feature: rename it'
