"""Stores whatever a step of the dialogue changed, before the host says anything about it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.game import Match
from voice_games.core.line import Lines
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import Session
from voice_games.games import GAMES
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.players.profiles import Profiles
from voice_games.household.saved_games import saves_in
from voice_games.storage.memory import MemoryFile
from voice_games.turntaking.events import Stored

_log = logging.getLogger(__name__)

# The counts of lines said change with every line, so they are written in batches of this many.
_LINES_A_WRITE = 40


class Autosave:
    def __init__(self, user: UserConfig) -> None:
        self._home, self._settings = user.home, user.in_force
        self._failing: set[str] = set()

    def load(self, session: Session) -> tuple[Session, Lines]:
        """Loads the saved games, profiles and memory into a copy of `session`.

        Also returns lines that report any bad files. Call this before the other methods.
        """
        self._saves = saves_in(self._home.saves)
        self._profile_file = ProfileFile(self._home.profiles)
        self._memory_file = MemoryFile(self._home.memory)
        found, profiles = self._saves.load_all(), self._profile_file.load(session.settings)
        if profiles.last_game and profiles.last_game.game not in GAMES:
            profiles = replace(profiles, last_game=None)
        self._replaced, self._profiles = found.replaced, profiles
        self._memory = self._memory_file.load()
        # The games that aren't on the disk yet, by slot.
        self._unsaved: dict[str, Match] = {}
        session = replace(session, saved_games=found.latest_first, replaced_games=found.replaced)
        session = replace(session, profiles=profiles, memory=self._memory)
        # Voice lessons are dropped, since an erased player's id could be given to somebody else.
        session = replace(session, lessons=())
        return session, found.reports + self._profile_file.reports

    def keep(self, before: Session, after: Session) -> Stored:
        """Stores what changed. The result has a line to say if a write has just begun to fail."""
        told: Lines = ()
        if (match := after.match) and match != before.match:
            self._unsaved[match.slot] = match
        if self._unsaved:
            told += self._try("cannot_save", lambda: self._save(after.replaced_games))
        told += self._try("cannot_remember", lambda: self._settings.store(after.settings))
        # Compare with what was last written, since taking a move back rewinds `before` too.
        if after.profiles != self._profiles:
            told += self._try("cannot_keep_profiles", lambda: self._keep_profiles(after.profiles))
        unwritten = sum(after.memory.said.values()) - sum(self._memory.said.values())
        if (
            unwritten >= _LINES_A_WRITE
            or replace(after.memory, said=self._memory.said) != self._memory
        ):
            self._keep_memory(after)
        return Stored(told, game_saved=not self._unsaved)

    def store_everything(self, session: Session) -> bool:
        """Writes whatever is still unsaved. Returns whether the disk has every game and profile."""
        stored = self.keep(session, session).game_saved
        self._keep_memory(session)
        return stored and session.profiles == self._profiles

    def _keep_profiles(self, profiles: Profiles) -> None:
        self._profile_file.save(profiles)
        self._profiles = profiles

    def _keep_memory(self, session: Session) -> None:
        if session.memory != self._memory:
            self._memory = session.memory
            with suppress(OSError):
                self._memory_file.save(session.memory)

    def forget(self, match: Match) -> None:
        """Deletes a finished game's save."""
        self._unsaved.pop(match.slot, None)
        with suppress(OSError):
            self._saves.discard(match)

    def _save(self, replaced: tuple[Match, ...]) -> None:
        """Writes the unsaved and replaced games, in an order that loses none in a power cut."""
        if replaced != self._replaced:
            self._saves.keep_replaced(replaced)
        for slot, match in list(self._unsaved.items()):
            self._saves.save(match)
            del self._unsaved[slot]
        if replaced != self._replaced:
            self._saves.discard_replaced(but_for=replaced)
            self._replaced = replaced

    def _try(self, key: str, store: Callable[[], None]) -> Lines:
        """Runs `store`. Returns the trouble line `key` on a failure, unless it is a repeat."""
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
