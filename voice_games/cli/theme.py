"""`voice-games theme`: creates a family's theme, or checks one for problems."""

from pathlib import Path

import click

from voice_games.app.models import Models
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError
from voice_games.core.text import printable
from voice_games.core.theme import KINDS
from voice_games.household.settings.file import SettingsFile
from voice_games.household.themes.cautions import cautions
from voice_games.household.themes.editing import create
from voice_games.household.themes.loading import (
    BUILT_IN,
    file_of,
    read_theme,
    shipped_file,
    theme_files,
)
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.storage.home import Home
from voice_games.storage.models import ModelStore


@click.group("theme")
def command() -> None:
    """Work with your own themes."""


@command.command("new")
@click.argument("name")
def _new(name: str) -> None:
    """Start a theme of your own, as NAME.yaml in the themes folder."""

    home = Home.find()
    settings, others = SettingsFile.of(home), theme_files(home.themes)
    chosen, path = settings.load().settings.theme, create(home.themes, name)
    print(printable(f"Wrote {path}. Open it, and take the # off the lines that you want."))
    if len(others) == 1 and not chosen:
        # A lone theme file is used without being chosen. Choose it now that there are two, so that
        # it stays in use.
        settings.change({"theme": others[0].stem})
    if others or chosen:
        print(f'To play with it, run: voice-games settings theme "{path.stem}"')
    print(f'To check it, run: voice-games theme check "{path.stem}"')


@command.command("check")
@click.argument("file", type=click.Path(path_type=Path))
def _check(file: Path) -> None:
    """Check a theme, by its file or its name, and list what would spoil a game."""

    user = UserConfig({"theme": BUILT_IN})
    path = file if file.is_file() else file_of(str(file), user.home.themes)
    source = YamlFile(path or shipped_file(str(file).lower()))
    theme = read_theme(source)
    knows, warnings = None, []
    try:
        knows = Models(ModelStore(user.home.models), may_download=False).recogniser.knows
    except VoiceGamesError as error:
        warnings.append(f"its words can't be checked: {error}")
    warnings += (each.text for each in cautions(source, user.language, knows))
    for warning in warnings:
        print(f"Warning: {printable(warning)}")
    colours = ", ".join(f"{figure.colour} ({figure.flavour})" for figure in theme.figures)
    counts = ", ".join(f"{kind} {len(theme.names(kind))}" for kind in KINDS)
    print(f"Figures: {colours}. Parts: {counts}. Challenges: {len(theme.challenges)}.")
    print(f"The theme loads. Warnings: {len(warnings)}.")
