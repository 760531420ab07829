"""Stores whatever a step changed, before any of it is told."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.game import Match
from voice_games.core.line import Line, Lines
from voice_games.core.party import Seat
from voice_games.dialogue.session import Session
from voice_games.storage.saves import Saves
from voice_games.storage.settings_file import SettingsFile


class Autosave:
    def __init__(self, saves: Saves, settings: SettingsFile, family: tuple[Seat, ...]) -> None:
        self._saves, self._settings = saves, settings
        self._family = {seat.name for seat in family}
        self._failing: set[str] = set()

    @property
    def saving(self) -> bool:
        return "cannot_save" not in self._failing

    def keep(self, before: Session, after: Session) -> Lines:
        """What to tell the players if the disk has just begun to fail."""
        told: Lines = ()
        if (match := after.match) and match != before.match:
            told += self._try("cannot_save", self._saves.save, match)
        for player, values in self._changed_settings(before, after):
            told += self._try("cannot_remember", self._settings.change, values, player)
        return told

    def forget(self, match: Match) -> None:
        """A finished game is kept until its ending has been told."""
        with suppress(OSError):
            self._saves.discard(match)

    def _changed_settings(
        self, before: Session, after: Session
    ) -> list[tuple[str | None, dict[str, Any]]]:
        old, new = before.preferences, after.preferences
        pairs: list[tuple[str | None, dict[str, Any], dict[str, Any]]] = [
            (None, _values(old), _values(new))
        ]
        if before.match and after.match:
            was = {seat.name: seat for seat in before.match.party.seats}
            for seat in after.match.party.seats:
                if seat.name in self._family and seat.name in was:
                    pairs.append((seat.name, _values(was[seat.name]), _values(seat)))
        changes = (
            (who, {k: v for k, v in now.items() if then[k] != v}) for who, then, now in pairs
        )
        return [(who, values) for who, values in changes if values]

    def _try(self, trouble: str, store: Callable[..., None], *args: object) -> Lines:
        try:
            store(*args)
        except (OSError, VoiceGamesError) as error:
            already_told = trouble in self._failing
            self._failing.add(trouble)
            return () if already_told else (Line(f"trouble.{trouble}", {"reason": reason(error)}),)
        self._failing.discard(trouble)
        return ()


def _values(holder: Any) -> dict[str, Any]:
    """Preferences or a Seat, as the settings file spells them."""
    wordiness = None if holder.brief is None else "brief" if holder.brief else "full"
    names = ("level",) if isinstance(holder, Seat) else ("speed", "volume")
    return {"wordiness": wordiness, **{name: getattr(holder, name) for name in names}}
