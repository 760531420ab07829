"""`voice-games settings`."""

from contextlib import suppress

import click
import tomlkit

from voice_games.app.user_config import themes
from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.storage.checking import UnknownName
from voice_games.storage.home import Home
from voice_games.storage.settings import Player, Settings
from voice_games.storage.settings_file import SettingsFile


@click.command("settings")
@click.argument("words", nargs=-1, metavar="[KEY [VALUE]]")
@click.option(
    "--player", metavar="NAME", help="Add a player, or set their sounds_like, level or wordiness."
)
def command(words: tuple[str, ...], player: str | None) -> None:
    """Show the settings, or set one."""
    file = SettingsFile(Home.find().settings)
    key, value = _key_and_value(words, list((Settings if player is None else Player).model_fields))
    if key == "theme" and value:
        themes().chosen(value, Home.find().themes)
    if value is not None or (player is not None and not key):
        try:
            file.change({key: value} if key else {}, player)
        except OSError as error:
            raise VoiceGamesError(
                f"can't write {file.path} ({reason(error)}): check the disk"
            ) from None
    else:
        with suppress(OSError):
            file.create()
    settings, problem = file.load()
    if problem:
        raise problem
    values = settings.model_dump(exclude_none=True)
    if player is not None:
        values = {"players": values["players"]}
    elif key:
        values = {key: values[key]}
    else:
        print(f"# {file.path}")
    print(tomlkit.dumps(values), end="")


def _key_and_value(words: tuple[str, ...], known: list[str]) -> tuple[str, str | None]:
    """Takes `speed 1.5`, `speed=1.5` and `set speed 1.5` alike."""
    if words[:1] in (("set",), ("show",)):
        words = words[1:]
    if not words:
        return "", None
    key, equals, joined = words[0].partition("=")
    key, rest = key.lower().replace("-", "_"), (*([joined] if equals else []), *words[1:])
    if key not in known:
        raise WrongUsage(str(UnknownName(key, known)))
    if key == "players" and rest:
        raise WrongUsage(
            "players are added one at a time: use `voice-games settings --player NAME`"
        )
    return key, " ".join(rest) if rest else None
