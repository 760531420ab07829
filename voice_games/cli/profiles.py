"""`voice-games profiles`."""

import click

from voice_games.appliance import profiles
from voice_games.core.errors import WrongUsage
from voice_games.household.players import erasing


@click.group("profiles", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List or erase what the host remembers of each player."""
    if context.invoked_subcommand is None:
        context.invoke(list_them)


@command.command("list")
def list_them() -> None:
    """Show each player's level, wins and learned pronunciations."""
    print("\n".join(profiles.listed()))


@command.command()
@click.argument("name", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="Erase everyone, with their saved games.")
def erase(name: tuple[str, ...], everyone: bool) -> None:
    """Remove a player from all that the host has stored."""
    if bool("".join(name).strip()) == everyone:
        raise WrongUsage("say whose profile to erase: give a name, or --all")
    print("\n".join(erasing.erase(" ".join(name).strip() or None)))
