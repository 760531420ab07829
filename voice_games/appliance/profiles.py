"""Shows a parent what the host remembers of each player, or erases it."""

from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.core.party import Profile, name_key
from voice_games.core.text import printable, words_of
from voice_games.storage.home import Home
from voice_games.storage.profiles import ProfileFile, Profiles


def listed() -> list[str]:
    profiles = _read(ProfileFile(Home.find().profiles))
    return [_described(each, profiles) for each in profiles.players] or ["There are no profiles."]


def erase(name: str | None) -> list[str]:
    """With no name, everyone's."""
    home = Home.find()
    # A host that is running would write them back.
    with home.claimed():
        file = ProfileFile(home.profiles)
        profiles = _read(file)
        gone = _called(name, profiles.players) if name else profiles.players
        if name and not gone:
            raise WrongUsage(f'there is no profile for "{name}": `voice-games profiles` lists them')
        try:
            file.save(profiles.without(gone))
        except OSError as error:
            cause = f"can't write {home.profiles} ({reason(error)})"
            raise VoiceGamesError(f"{cause}: check the disk") from None
    return [f"Erased {printable(each.name)}." for each in gone] or ["There are no profiles."]


def _called(name: str, players: tuple[Profile, ...]) -> tuple[Profile, ...]:
    """A name may be typed without its accents, if it is then just one player's."""
    exact = tuple(each for each in players if name_key(each.name) == name_key(name))
    plain = tuple(each for each in players if words_of(each.name) == words_of(name))
    return exact or (() if plain[1:] else plain)


def _read(file: ProfileFile) -> Profiles:
    profiles, trouble = file.load()
    if trouble:
        raise VoiceGamesError(f"the profiles can't be read: see {trouble[0].args['name']!s}")
    return profiles


def _described(profile: Profile, profiles: Profiles) -> str:
    learned = sum(lesson.player == profile.id for lesson in profiles.lessons)
    record = f"won {profile.wins} of {profile.games}, pronunciations learned {learned}"
    return f"{printable(profile.name)}: level {profile.level}, {record}"
