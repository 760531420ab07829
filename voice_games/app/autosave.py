"""Stores whatever a step changed, before any of it is told."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.game import Match
from voice_games.core.line import Lines
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import Preferences, Session
from voice_games.storage.profiles import ProfileFile
from voice_games.storage.saves import Saves
from voice_games.storage.settings_file import SettingsFile
from voice_games.turntaking.events import Stored

_log = logging.getLogger(__name__)


class Autosave:
    def __init__(
        self,
        saves: Saves,
        settings: SettingsFile,
        profiles: ProfileFile,
        replaced: tuple[Match, ...],
    ) -> None:
        self._saves, self._settings, self._profiles = saves, settings, profiles
        self._replaced = replaced
        self._failing: set[str] = set()

    def keep(self, before: Session, after: Session) -> Stored:
        """The players are told if the disk has just begun to fail."""
        told: Lines = ()
        if (match := after.match) and match != before.match:
            told += self._try("cannot_save", lambda: self._save(match, after.replaced_games))
        was = _as_settings(before.preferences)
        if changed := {k: v for k, v in _as_settings(after.preferences).items() if was[k] != v}:
            told += self._try("cannot_remember", lambda: self._settings.remember(changed))
        if after.profiles != before.profiles:
            told += self._try("cannot_remember", lambda: self._profiles.save(after.profiles))
        return Stored(told, game_saved="cannot_save" not in self._failing)

    def forget(self, match: Match) -> None:
        with suppress(OSError):
            self._saves.discard(match)

    def _save(self, match: Match, replaced: tuple[Match, ...]) -> None:
        """In this order, a game is in one file or another whenever the power goes."""
        if replaced != self._replaced:
            self._saves.keep_replaced(replaced)
        self._saves.save(match)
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
