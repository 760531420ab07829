"""The players' profiles, in one file that the host keeps."""

from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.core.line import Lines
from voice_games.core.party import Profile, name_key
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles


class ProfileFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("profiles", migrations.PROFILES, _validated)

    def load(self) -> tuple[tuple[Profile, ...], Lines]:
        return self._files.read(self._path) or (), tuple(self._files.reports)

    def save(self, profiles: tuple[Profile, ...]) -> None:
        self._files.write(self._path, {"players": [asdict(each) for each in profiles]})

    def overrule(self, name: str, key: str) -> None:
        """A parent has set this player's `level` or `wordiness`, if only to what it was."""
        profiles, _ = self.load()
        after = tuple(
            _overruled(p, key) if name_key(p.name) == name_key(name) else p for p in profiles
        )
        if after != profiles:
            self.save(after)


def _overruled(profile: Profile, key: str) -> Profile:
    if key == "level":
        return replace(profile, level=profile.parents_level)
    return replace(profile, brief=profile.parents_brief) if key == "wordiness" else profile


def _validated(data: Data, path: Path) -> tuple[Profile, ...]:
    return TypeAdapter(tuple[Profile, ...]).validate_python(data["players"])
