"""`voice-games demo`."""

from pathlib import Path

import click

from voice_games.cli.play import GAME


@click.command("demo")
@click.argument("game", type=GAME)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="demo.wav",
    show_default=True,
    metavar="FILE.wav",
)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--brief", is_flag=True, help="Short narration, with no introduction.")
def command(game: str, out: Path, seed: int, brief: bool) -> None:
    """Hear synthetic players speak a whole game through the real recogniser."""
    from voice_games.app.demo import record_demo

    record_demo(game, out, seed, brief)
