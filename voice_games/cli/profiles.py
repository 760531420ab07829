"""`voice-games profiles`: shows a parent what the host remembers of each player."""

import click

from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError, WrongUsage
from voice_games.core.text import printable
from voice_games.household.players import erasing
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.settings.file import SettingsFile
from voice_games.household.upgrading import upgrade, upgrade_unless_running
from voice_games.storage.home import Home


@click.group("profiles", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List or erase what the host remembers of each player."""
    if context.invoked_subcommand is None:
        context.invoke(list_them)


@command.command("list")
def list_them() -> None:
    """Show each player's level and wins."""
    home = Home.find()
    upgrade_unless_running(home)
    file, settings = ProfileFile(home.profiles), SettingsFile.of(home).load().settings
    profiles = file.load(settings)
    if file.reports:
        raise VoiceGamesError(f"the profiles can't be read: see {file.reports[0].args['name']!s}")
    for profile in profiles.players:
        record = f"won {profile.wins} of {profile.games}"
        print(f"{printable(profile.name)}: level {profile.in_force(settings).level}, {record}")
    if not profiles.players:
        print("There are no profiles.")


@command.command()
@click.argument("name", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="Erase everyone, with their saved games.")
@click.option("--unreadable", is_flag=True, help="Also delete files with the name that won't open.")
def erase(name: tuple[str, ...], everyone: bool, unreadable: bool) -> None:
    """Remove a player from all that the host has stored."""
    if bool("".join(name).strip()) == everyone:
        raise WrongUsage("say whose profile to erase: give a name, or --all")
    # Claim the home, since a running host would write the erased player back.
    with Home.find().claimed():
        upgrade(Home.find())
        user, who = UserConfig(), " ".join(name).strip() or None
        print("\n".join(erasing.erase(user.home, user.host_config(), who, unreadable)))
