"""`voice-games setup`."""

from pathlib import Path

import click


@click.command("setup")
@click.option(
    "--from",
    "source",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Install this Vosk folder or zip.",
)
@click.option("--plain", is_flag=True, help="Show progress as plain lines, for a screen reader.")
def command(source: Path | None, plain: bool) -> int:
    """Download and verify the models."""
    from voice_games.appliance.setup import set_up

    return int(not set_up(source, plain))
