"""`voice-games theme check`."""

from pathlib import Path

import click


@click.group("theme")
def command() -> None:
    """Work with your own themes."""


@command.command("check")
@click.argument("file", type=click.Path(path_type=Path))
def _check(file: Path) -> None:
    """Check a theme, by its file or its name, and list what would spoil a game."""
    from voice_games.appliance.theme_check import check_theme

    check_theme(file)
