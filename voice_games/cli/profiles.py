"""`voice-games profiles`: shows a parent what the host remembers of each player."""

import click

from voice_games.core.errors import VoiceGamesError, WrongUsage
from voice_games.core.party import Profile
from voice_games.core.text import printable
from voice_games.household.players import erasing
from voice_games.household.players.profile_file import ProfileFile, Profiles
from voice_games.storage.home import Home


@click.group("profiles", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List or erase what the host remembers of each player."""
    if context.invoked_subcommand is None:
        context.invoke(list_them)


@command.command("list")
def list_them() -> None:
    """Show each player's level, wins and learned pronunciations."""
    print("\n".join(_listed()))


@command.command()
@click.argument("name", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="Erase everyone, with their saved games.")
def erase(name: tuple[str, ...], everyone: bool) -> None:
    """Remove a player from all that the host has stored."""
    if bool("".join(name).strip()) == everyone:
        raise WrongUsage("say whose profile to erase: give a name, or --all")
    print("\n".join(erasing.erase(" ".join(name).strip() or None)))


def _listed() -> list[str]:
    profiles = _read(ProfileFile(Home.find().profiles))
    return [_described(each, profiles) for each in profiles.players] or ["There are no profiles."]


def _read(file: ProfileFile) -> Profiles:
    profiles, trouble = file.load()
    if trouble:
        raise VoiceGamesError(f"the profiles can't be read: see {trouble[0].args['name']!s}")
    return profiles


def _described(profile: Profile, profiles: Profiles) -> str:
    learned = sum(lesson.player == profile.id for lesson in profiles.lessons)
    record = f"won {profile.wins} of {profile.games}, pronunciations learned {learned}"
    return f"{printable(profile.name)}: level {profile.level}, {record}"
