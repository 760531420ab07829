"""`voice-games settings`: shows the settings to a parent, or changes one."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from datetime import time

import click
import tomlkit

from voice_games.app.user_config import UserConfig, themes
from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.household.settings.declarations import NEED_A_RESTART, Player, Settings
from voice_games.household.validation import UnknownName, tidy
from voice_games.storage.home import AlreadyRunning, Home
from voice_games.storage.notes import Note, Notes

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
        # As comments, so that all that is printed is TOML.
        for remark in change(key, value, player):
            print(f"# {remark}", flush=True)
    print(_shown(key if player is None else "players"), end="")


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


def change(key: str, value: str | None, player: str | None) -> Iterator[str]:
    """With no key, it adds the player. It gives what the parent should know of the change."""
    home = Home.find()
    file, notes, was = home.settings_file(), Notes(home), tidy(player or "")
    note = Note(key, was, tidy(value) if key == "name" else was)
    if key == "theme" and value:
        themes().chosen(value, home.themes)
    try:
        file.change({key: value} if key else {}, player)
        if note.player or note.lifts_what_was_said:
            notes.leave(note)
        with home.claimed(wait=0):
            notes.settle()
    except AlreadyRunning:
        if key in NEED_A_RESTART:
            yield "The host that is running takes this up at its next start."
    except OSError as error:
        where = error.filename or home.settings
        raise VoiceGamesError(f"can't write {where} ({reason(error)}): check the disk") from None
    settings, problems, _ = file.load()
    if key in ("bedtime", "morning") and settings.night:
        yield "No game starts from {} until {}.".format(*map(_with_am_or_pm, settings.night))
    if note.lifts_what_was_said:
        yield "This also lifts any limit that was said aloud."
    if problems:
        yield "That is saved, but the file has other mistakes."


def _shown(key: str) -> str:
    """One setting, or all of them. Raises the file's mistakes."""
    home = Home.find()
    with suppress(OSError):
        home.settings_file().create()
    loaded = home.settings_file().load()
    for warning in loaded.warnings():
        _log.warning(warning)
    if loaded.problems:
        raise VoiceGamesError("\n".join(map(str, loaded.problems)))
    if key in ("", "wake_phrase"):
        UserConfig(home, loaded.settings, themes().built_in).with_a_wake_phrase_that_works()
    values = loaded.settings.model_dump(exclude_none=True)
    return (
        tomlkit.dumps({key: values[key]}) if key else f"# {home.settings}\n{tomlkit.dumps(values)}"
    )


def _with_am_or_pm(at: time) -> str:
    return f"{at.hour % 12 or 12}:{at:%M} {'am' if at.hour < 12 else 'pm'}"
