"""`voice-games` and `voice-games play`."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from voice_games.app.options import Options
from voice_games.cli.logs import add_verbose_option
from voice_games.games import GAMES

GAME = click.Choice(list(GAMES), case_sensitive=False)
_OTHER_COMMANDS = (
    "backup",
    "demo",
    "doctor",
    "hear",
    "page",
    "profiles",
    "restore",
    "service",
    "settings",
    "setup",
    "theme",
)


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option(
            "--unattended",
            is_flag=True,
            help="Sleep instead of exiting, and print nothing that is said.",
        ),
        click.option(
            "--events",
            type=click.Path(path_type=Path),
            metavar="FILE",
            help="Append events as JSON Lines.",
        ),
        click.option(
            "--page", metavar="HOST:PORT", help="Serve the companion page. Port 0 picks one."
        ),
        click.option("--seed", type=int, help="The same seed and moves give the same game."),
        click.option("--theme", metavar="NAME", help="A theme from your folder, or a file."),
        click.option(
            "--button",
            type=click.Choice(["scan", "talk"]),
            help="One-button play, or push-to-talk.",
        ),
        click.option("--no-narrator", is_flag=True, help="Listen, but print instead of speaking."),
        click.option("--table", "real_box", is_flag=True, help="Play with the real box."),
        click.option("--new", is_flag=True, help="Start afresh instead of resuming."),
        click.option("--brief", is_flag=True, help="Short narration, with no introduction."),
        click.option("--text", is_flag=True, help="Type and read. Needs no sound card or model."),
    ):
        command = option(command)
    return command


class _Commands(click.Group):
    """Imports a command's file only when it is used, since some load the audio libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *_OTHER_COMMANDS})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _OTHER_COMMANDS and cmd_name not in self.commands:
            self.add_command(import_module(f"voice_games.cli.{cmd_name}").command)
            add_verbose_option(self.commands[cmd_name])
        return self.commands.get(cmd_name)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@_shared_options
@click.version_option(package_name="voice-games")
@click.pass_context
def voice_games(context: click.Context, /, **options: Any) -> None:
    """A game host that you talk to. With no command, it asks which game and who plays."""
    context.obj = _given(options)
    if context.invoked_subcommand is None:
        _host(Options(**options))


@voice_games.command("play")
@click.argument("game", type=GAME)
@click.option("--players", metavar="Ava,Ben", help="Names in turn order, the first starting.")
@click.option(
    "--computers", type=click.IntRange(min=0), default=0, metavar="N", help="Add computer players."
)
@click.option("--clever", is_flag=True, help="The computers play their best.")
@_shared_options
@click.pass_obj
def _play(before_the_command: dict[str, Any], /, **options: Any) -> None:
    """Go straight to a game, resuming it if it was saved."""
    _host(Options(**{**before_the_command, **_given(options)}))


def _host(options: Options) -> None:
    # Imported here so that the other commands start sooner.
    from voice_games.app.play import play
    from voice_games.appliance.watchdog import Watchdog

    play(options, Watchdog().pulse)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    """Returns only the options that were given, so that defaults don't override earlier ones."""
    return {
        name: value for name, value in options.items() if value is not None and value is not False
    }
