"""Shows a parent what the host remembers of each player."""

from voice_games.core.errors import VoiceGamesError
from voice_games.core.party import Profile
from voice_games.core.text import printable
from voice_games.household.players.profile_file import ProfileFile, Profiles
from voice_games.storage.home import Home


def listed() -> list[str]:
    profiles = _read(ProfileFile(Home.find().profiles))
    return [_described(each, profiles) for each in profiles.players] or ["There are no profiles."]


def _read(file: ProfileFile) -> Profiles:
    profiles, trouble = file.load()
    if trouble:
        raise VoiceGamesError(f"the profiles can't be read: see {trouble[0].args['name']!s}")
    return profiles


def _described(profile: Profile, profiles: Profiles) -> str:
    learned = sum(lesson.player == profile.id for lesson in profiles.lessons)
    record = f"won {profile.wins} of {profile.games}, pronunciations learned {learned}"
    return f"{printable(profile.name)}: level {profile.level}, {record}"
