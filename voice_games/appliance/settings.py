"""Shows the settings to a parent, or changes one."""

import logging
from contextlib import suppress

import tomlkit

from voice_games.app.user_config import UserConfig, themes
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.storage.home import Home
from voice_games.storage.profiles import ProfileFile
from voice_games.storage.settings_check import at_odds

_log = logging.getLogger(__name__)


def change(key: str, value: str | None, player: str | None) -> None:
    """With no key, it adds the player."""
    home = Home.find()
    if key == "theme" and value:
        themes().chosen(value, home.themes)
    try:
        home.settings_file().change({key: value} if key else {}, player)
        if player is not None:
            ProfileFile(home.profiles).overrule(player, key)
    except OSError as error:
        where = error.filename or home.settings
        raise VoiceGamesError(f"can't write {where} ({reason(error)}): check the disk") from None


def has_mistakes() -> bool:
    return bool(Home.find().settings_file().load()[1])


def shown(key: str) -> str:
    """One setting, or all of them. Raises the file's mistakes."""
    home = Home.find()
    with suppress(OSError):
        home.settings_file().create()
    settings, problems = home.settings_file().load()
    if problems:
        raise VoiceGamesError("\n".join(map(str, problems)))
    for doubt in at_odds(settings):
        _log.warning(doubt)
    if key in ("", "wake_phrase"):
        UserConfig(home, settings, themes().built_in).with_a_wake_phrase_that_works()
    values = settings.model_dump(exclude_none=True)
    return (
        tomlkit.dumps({key: values[key]}) if key else f"# {home.settings}\n{tomlkit.dumps(values)}"
    )
