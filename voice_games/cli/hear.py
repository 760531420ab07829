"""`voice-games hear`."""

from pathlib import Path

import click

from voice_games.app.hear import hear


@click.command("hear")
@click.option("--context", metavar="NAME", help="The question being asked, such as yes_no.")
@click.option(
    "--phrases", type=click.Path(path_type=Path), metavar="FILE", help="One command a line."
)
@click.option("--offer", metavar="CHOICES", help="The choices on offer, such as green,yellow,blue.")
@click.option("--theme", metavar="NAME", help="A theme from your folder, or a file.")
@click.argument("clips", nargs=-1)
def command(
    context: str | None,
    phrases: Path | None,
    offer: str | None,
    theme: str | None,
    clips: tuple[str, ...],
) -> None:
    """Show what the host makes of each clip, or of each typed line."""
    hear(context, phrases, offer, theme, clips)
