"""Where warnings go, and `--verbose`."""

import logging

import click

from voice_games.core.text import printable

_OURS = logging.getLogger("voice_games")


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"voice-games: {printable(record.getMessage())}"


def log_to_standard_error() -> None:
    """Sends the log to standard error, which under the systemd service is the journal."""
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine())
    _OURS.addHandler(handler)
    _OURS.propagate = logging.raiseExceptions = False


def _be_verbose(context: click.Context, option: click.Parameter, given: bool) -> None:
    if given:
        _OURS.setLevel(logging.DEBUG)


def add_verbose_option(command: click.Command) -> None:
    command.params.append(
        click.Option(
            ["--verbose"],
            is_flag=True,
            expose_value=False,
            callback=_be_verbose,
            help="Log what the host is doing, and its child processes' errors.",
        )
    )
    for each in command.commands.values() if isinstance(command, click.Group) else ():
        add_verbose_option(each)
