"""`voice-games settings`: shows the settings to a parent, or changes one."""

import logging
from collections.abc import Iterator
from contextlib import suppress

import click
import tomlkit

from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.household.limits.house_clock import HouseClock
from voice_games.household.limits.times import with_am_or_pm
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.players.profiles import Profiles
from voice_games.household.players.renaming import with_their_ids
from voice_games.household.settings.declarations import Player, Settings, declared
from voice_games.household.settings.file import PlayerEdit, SettingsFile
from voice_games.household.themes.loading import BUILT_IN
from voice_games.household.themes.shelf import ThemeShelf
from voice_games.household.upgrading import upgrade_unless_running
from voice_games.household.validation import UnknownName
from voice_games.storage.files import Mistakes
from voice_games.storage.home import Home

_log = logging.getLogger(__name__)


@click.command("settings")
@click.argument("words", nargs=-1, metavar="[KEY [VALUE]]")
@click.option(
    "--player", metavar="NAME", help="Add a player, or set their sounds_like, level or wordiness."
)
def command(words: tuple[str, ...], player: str | None) -> None:
    """Show the settings, or set one."""
    key, value = _key_and_value(words, list((Settings if player is None else Player).model_fields))
    if value is not None or (player is not None and not key):
        # Remarks are printed as comments, so that the whole output is TOML.
        for remark in change(key, value, player):
            print(f"# {remark}", flush=True)
    print(_shown(key if player is None else "players"), end="")


def _key_and_value(words: tuple[str, ...], known: list[str]) -> tuple[str, str | None]:
    """Parses `speed 1.5`, `speed=1.5` and `set speed 1.5` alike."""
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


def change(key: str, value: str | None, player: str | None) -> Iterator[str]:
    """Changes a setting, or with no key adds the player. Yields remarks for the parent."""
    home = Home.find()
    upgrade_unless_running(home)
    file, values = SettingsFile.of(home), {key: value} if key else {}
    if key == "theme" and value and (problem := ThemeShelf(home.themes).problem_with(value)):
        raise problem
    try:
        if player is None:
            file.change(values)
        else:
            profiles = _profiles(home, file.load().settings)
            file.change_many({}, with_their_ids([PlayerEdit(player, values)], profiles))
    except OSError as error:
        where = error.filename or home.settings
        raise VoiceGamesError(f"can't write {where} ({reason(error)}): check the disk") from None
    if key in declared() and declared()[key].needs_a_restart and home.is_claimed():
        yield "The host that is running takes this up at its next start."
    settings, problems, _ = file.load()
    if key in ("bedtime", "morning") and settings.night:
        yield "No game starts from {} until {}.".format(*map(with_am_or_pm, settings.night))
    if key in ("bedtime", "morning", "daily_minutes", "time_zone") and settings.needs_a_clock:
        now = HouseClock(home.given_time, lambda: settings.time_zone).in_words()
        yield f"I think it is {now}. If not, set time_zone, or open the page's set-up."
    if problems:
        yield "That is saved, but the file has other mistakes."


def _shown(key: str) -> str:
    """Returns one setting as TOML, or all for an empty key. Raises `Mistakes` for a bad file."""
    home = Home.find()
    upgrade_unless_running(home)
    with suppress(OSError):
        SettingsFile.of(home).create()
    loaded = SettingsFile.of(home).load()
    if loaded.problems:
        for warning in loaded.warnings():
            _log.warning(warning)
        raise Mistakes(loaded.problems)
    # Building a `UserConfig` logs the settings' warnings.
    user = UserConfig({"theme": BUILT_IN})
    if key in ("", "wake_phrase"):
        user.check_the_wake_phrase()
    profiles = _profiles(home, loaded.settings)
    values = profiles.filling_in(loaded.settings).model_dump(exclude_none=True)
    return (
        tomlkit.dumps({key: values[key]}) if key else f"# {home.settings}\n{tomlkit.dumps(values)}"
    )


def _profiles(home: Home, settings: Settings) -> Profiles:
    return (ProfileFile(home.profiles).peek() or Profiles()).named_as_in(settings)
