"""`voice-games service`."""

import click

from voice_games.appliance import service


@click.group("service")
def command() -> None:
    """Start the host at boot, with no terminal."""


@command.command("install")
def _install() -> None:
    """Install the service, and start it."""
    service.install()


@command.command("status")
def _status() -> int:
    """Say whether the service is installed and running."""
    return service.status()


@command.command("remove")
def _remove() -> None:
    """Stop the service and remove it. Saves and settings stay."""
    service.remove()
