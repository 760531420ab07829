"""`voice-games theme`."""

from pathlib import Path

import click


@click.group("theme")
def command() -> None:
    """Work with your own themes."""


@command.command("new")
@click.argument("name")
def _new(name: str) -> None:
    """Start a theme of your own, as NAME.yaml in the themes folder."""
    from voice_games.appliance.themes import new_theme

    new_theme(name)


@command.command("check")
@click.argument("file", type=click.Path(path_type=Path))
def _check(file: Path) -> None:
    """Check a theme, by its file or its name, and list what would spoil a game."""
    from voice_games.appliance.themes import check_theme

    check_theme(file)
