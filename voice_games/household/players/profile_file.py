"""The players' profiles, in one file that the host keeps."""

from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Lines
from voice_games.core.party import check_names
from voice_games.household.players.profiles import Profiles
from voice_games.household.settings.declarations import Settings
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles

MOST_PROFILES = 2000


class ProfileFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("profiles", migrations.PROFILES, _validated)

    @property
    def reports(self) -> Lines:
        return tuple(self._files.reports)

    def load(self, settings: Settings) -> Profiles:
        return (self._files.read(self._path) or Profiles()).named_as_in(settings)

    def peek(self) -> Profiles | None:
        """Reads the profiles without reporting a bad file or setting it aside."""
        return self._files.peek(self._path)

    def fault(self) -> str:
        return self._files.fault_in(self._path)

    def save(self, profiles: Profiles) -> None:
        """Writes the oldest `MOST_PROFILES` profiles, then raises an error if there were more."""
        data = asdict(replace(profiles, players=profiles.players[:MOST_PROFILES]))
        self._files.write(self._path, data)
        if profiles.players[MOST_PROFILES:]:
            fix = "make room with `voice-games profiles erase NAME`"
            raise VoiceGamesError(f"there are {MOST_PROFILES} profiles, so no more are kept: {fix}")


def _validated(data: Data, path: Path) -> Profiles:
    profiles = TypeAdapter(Profiles).validate_python({"players": data["players"], **data})
    check_names([seat.name for seat in profiles.last_game.people] if profiles.last_game else [])
    return profiles
