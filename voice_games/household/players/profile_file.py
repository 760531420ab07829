"""The players' profiles, in one file that the host keeps."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.core.errors import VoiceGamesError
from voice_games.core.hearing import Lesson
from voice_games.core.line import Lines
from voice_games.core.party import LastGame, Profile, check_names, name_key
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles

MOST_PROFILES = 2000


@dataclass(frozen=True)
class Profiles:
    players: tuple[Profile, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    last_game: LastGame | None = None

    def without(self, gone: tuple[Profile, ...]) -> "Profiles":
        ids = {each.id for each in gone}
        players = tuple(each for each in self.players if each.id not in ids)
        kept = {each.id for each in players}
        lessons = tuple(each for each in self.lessons if each.player in kept)
        return replace(self, players=players, lessons=lessons)


class ProfileFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("profiles", migrations.PROFILES, _validated)

    @property
    def reports(self) -> Lines:
        return tuple(self._files.reports)

    def load(self) -> tuple[Profiles, Lines]:
        return self._files.read(self._path) or Profiles(), self.reports

    def save(self, profiles: Profiles) -> None:
        """No profile is dropped to make room for another."""
        data = asdict(profiles.without(profiles.players[MOST_PROFILES:]))
        for lesson in data["lessons"]:
            lesson["intent"] = {key: lesson["intent"][key] for key in ("name", "args", "manner")}
        self._files.write(self._path, data)
        if profiles.players[MOST_PROFILES:]:
            fix = "make room with `voice-games profiles erase NAME`"
            raise VoiceGamesError(f"there are {MOST_PROFILES} profiles, so no more are kept: {fix}")

    def overrule(self, was: str, name: str, key: str) -> None:
        """A parent has set this of a player's, if only to what it was."""
        profiles, _ = self.load()
        after = tuple(
            _overruled(p, name, key) if name_key(p.name) == name_key(was) else p
            for p in profiles.players
        )
        if after != profiles.players:
            self.save(replace(profiles, players=after))


def _overruled(profile: Profile, name: str, key: str) -> Profile:
    if key == "name":
        return replace(profile, name=name)
    if key == "level":
        return replace(profile, level=profile.parents_level)
    return replace(profile, brief=profile.parents_brief) if key == "wordiness" else profile


def _validated(data: Data, path: Path) -> Profiles:
    profiles = TypeAdapter(Profiles).validate_python({"players": data["players"], **data})
    check_names([seat.name for seat in profiles.last_game.people] if profiles.last_game else [])
    return profiles
