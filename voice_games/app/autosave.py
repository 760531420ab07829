"""Stores whatever a step changed, before any of it is told."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.game import Match
from voice_games.core.line import Lines
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import Preferences, Session
from voice_games.household.players.profile_file import ProfileFile, Profiles
from voice_games.household.settings.file import SettingsFile
from voice_games.storage.memory import MemoryFile
from voice_games.storage.saves import Saves
from voice_games.turntaking.events import Stored

_log = logging.getLogger(__name__)

_LINES_A_WRITE = 40


@dataclass(frozen=True)
class Files:
    saves: Saves
    settings: SettingsFile
    profiles: ProfileFile
    memory: MemoryFile


class Autosave:
    def __init__(self, files: Files, session: Session) -> None:
        """`session` is as the files have it."""
        self._saves, self._files = files.saves, files
        self._replaced = session.replaced_games
        self._profiles = Profiles(session.profiles, session.lessons, session.last_game)
        self._memory = session.memory
        self._failing: set[str] = set()
        # By slot: the games that the disk has yet to take.
        self._unsaved: dict[str, Match] = {}

    def keep(self, before: Session, after: Session) -> Stored:
        """The players are told if the disk has just begun to fail."""
        told: Lines = ()
        if (match := after.match) and match != before.match:
            self._unsaved[match.slot] = match
        if self._unsaved:
            told += self._try("cannot_save", lambda: self._save(after.replaced_games))
        was = _as_settings(before.preferences)
        if changed := {k: v for k, v in _as_settings(after.preferences).items() if was[k] != v}:
            told += self._try("cannot_remember", lambda: self._files.settings.remember(changed))
        # Not compared with `before`, which a move that is taken back has turned back too.
        if (profiles := Profiles(after.profiles, after.lessons, after.last_game)) != self._profiles:
            told += self._try("cannot_keep_profiles", lambda: self._keep_profiles(profiles))
        # What has been said changes with every line, and is not worth a write each time.
        unwritten = sum(after.memory.said.values()) - sum(self._memory.said.values())
        if (
            unwritten >= _LINES_A_WRITE
            or replace(after.memory, said=self._memory.said) != self._memory
        ):
            self._keep_memory(after)
        return Stored(told, game_saved=not self._unsaved)

    def close(self, session: Session) -> None:
        """The disk gets a last chance, however the program ends."""
        if not self.keep(session, session).game_saved:
            _log.warning("the last moves couldn't be saved: check the disk")
        self._keep_memory(session)

    def _keep_profiles(self, profiles: Profiles) -> None:
        self._files.profiles.save(profiles)
        self._profiles = profiles

    def _keep_memory(self, session: Session) -> None:
        if session.memory != self._memory:
            self._memory = session.memory
            with suppress(OSError):
                self._files.memory.save(session.memory)

    def forget(self, match: Match) -> None:
        self._unsaved.pop(match.slot, None)
        with suppress(OSError):
            self._saves.discard(match)

    def _save(self, replaced: tuple[Match, ...]) -> None:
        """In this order, a game is in one file or another whenever the power goes."""
        if replaced != self._replaced:
            self._saves.keep_replaced(replaced)
        for slot, match in list(self._unsaved.items()):
            self._saves.save(match)
            del self._unsaved[slot]
        if replaced != self._replaced:
            self._saves.discard_replaced(but_for=replaced)
            self._replaced = replaced

    def _try(self, key: str, store: Callable[[], None]) -> Lines:
        try:
            store()
        except (OSError, VoiceGamesError) as error:
            if key in self._failing:
                return ()
            self._failing.add(key)
            _log.warning(error)
            return (trouble(key, reason=reason(error)),)
        self._failing.discard(key)
        return ()


def _as_settings(preferences: Preferences) -> dict[str, Any]:
    wordiness = "brief" if preferences.brief else "full"
    return {"speed": preferences.speed, "volume": preferences.volume, "wordiness": wordiness}
