"""Moves what was chosen by voice out of older formats, and into the settings file.

Memory and profile files up to format 2 hold such choices, and files in `notes/` record where a
parent overruled one. A migration sees only its own file, so this must run before the migrations.
"""

import json
import logging
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.party import name_key
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import PlayerEdit, SettingsFile
from voice_games.household.themes.loading import SHIPPED, theme_files
from voice_games.storage.formats import Data
from voice_games.storage.home import AlreadyRunning, Home
from voice_games.storage.memory import MemoryFile

_log = logging.getLogger(__name__)

_NOTES = "notes"


def upgrade_unless_running(home: Home) -> None:
    """Upgrades the home, unless a host is running, which has upgraded it already."""
    if any(_older_files(home)):
        with suppress(AlreadyRunning), home.claimed(wait=0):
            upgrade(home)


def upgrade(home: Home) -> None:
    """Upgrades older files, and is safe to repeat after a power cut. Needs `Home.claimed`."""
    _delete_the_retired_model(home)
    memory, profiles, notes = _older_files(home)
    if not (memory or profiles or notes):
        return
    file = SettingsFile.of(home)
    settings = file.load().settings
    values: dict[str, Any] = {"effects": False} if memory.get("effects_off") else {}
    if memory.get("theme") in SHIPPED and not (settings.theme or theme_files(home.themes)):
        values["theme"] = memory["theme"]
    # An old file that is damaged is reported when the host opens it.
    with suppress(LookupError, TypeError, AttributeError):
        try:
            edits = _edits(profiles.get("players", ()), notes, settings)
            if values or edits:
                file.remember(values, edits)
            _rewrite(home, bool(memory), bool(profiles))
            shutil.rmtree(home.profiles.with_name(_NOTES), ignore_errors=True)
        except (OSError, VoiceGamesError) as error:
            _log.warning(f"can't move the players' choices into the settings ({reason(error)})")


def _delete_the_retired_model(home: Home) -> None:
    """Deletes the unused Whisper model, and the 100 MB of graphs that release 0.1 built from it."""
    for folder in (home.models / "whisper-base", home.cache / "whisper"):
        shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        (home.cache / "whisper.lock").unlink()


def _older_files(home: Home) -> tuple[Data, Data, list[Data]]:
    notes = (_up_to_format(p, 1) for p in sorted(home.profiles.with_name(_NOTES).glob("*.json")))
    return _up_to_format(home.memory, 2), _up_to_format(home.profiles, 2), [*filter(None, notes)]


def _edits(profiles: Any, notes: list[dict[str, Any]], settings: Settings) -> list[PlayerEdit]:
    """Returns the edits that move each named player's own choices into the settings file."""
    edits = []
    for profile in profiles:
        name, overruled = profile["name"], set[str]()
        for note in (each for each in notes if name_key(each["was"]) == name_key(name)):
            name, overruled = note["player"], overruled | {note["key"]}
        if named := settings.player(name):
            own = {} if name == profile["name"] else {"id": profile["id"]}
            # A player's own choice wins only if the parent's value is still the one she overrode.
            if named.level not in (None, profile["level"]) and "level" not in overruled:
                own |= (
                    {"level": profile["level"]} if named.level == profile["parents_level"] else {}
                )
            was_brief = named.wordiness == "brief"
            if named.wordiness and "wordiness" not in overruled:
                wordiness = {True: "brief", False: "full", None: None}[profile["brief"]]
                chose = was_brief == profile["parents_brief"] != profile["brief"]
                own |= {"wordiness": wordiness} if chose else {}
            edits += [PlayerEdit(named.name, own)] if own else []
    return edits


def _rewrite(home: Home, memory: bool, profiles: bool) -> None:
    """Saves the memory and profiles in the current formats, so choices aren't moved twice.

    An unreadable profile file isn't touched.
    """
    if memory:
        memory_file = MemoryFile(home.memory)
        memory_file.save(memory_file.load())
    profile_file = ProfileFile(home.profiles)
    if profiles and (found := profile_file.peek()):
        profile_file.save(found)


def _up_to_format(path: Path, version: int) -> dict[str, Any]:
    """Returns a JSON file's data if its format is `version` or older, and otherwise {}."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        data: dict[str, Any] = json.loads(path.read_bytes())
        return data if data["format"] <= version else {}
    return {}
