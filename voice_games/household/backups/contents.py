"""Says which of a family's files go in a backup, and whether each would open."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from voice_games.core.errors import VoiceGamesError
from voice_games.household.backups.archive import can_hold
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.saved_games import saves_in
from voice_games.household.settings.file import SettingsFile
from voice_games.household.themes.loading import load_theme, theme_files
from voice_games.storage.files import FileProblem, Mistakes
from voice_games.storage.home import Home
from voice_games.storage.memory import MemoryFile


def paths_in(home: Home) -> dict[str, Path]:
    """Returns the path of each existing file to back up, by its place (its path in the zip)."""
    paths = {each.name: each for each in _single_files(home)}
    paths |= {f"themes/{each.name}": each for each in theme_files(home.themes)}
    for each in sorted(home.saves.rglob("*.json")):
        paths[f"saves/{each.relative_to(home.saves).as_posix()}"] = each
    return {place: path for place, path in paths.items() if can_hold(place) and path.is_file()}


def files_in(home: Home) -> dict[str, bytes]:
    return {place: path.read_bytes() for place, path in paths_in(home).items()}


def path_of(place: str, home: Home) -> Path:
    """Returns the path in `home` of a place (a path in the zip)."""
    first, _, rest = place.partition("/")
    if rest:
        return {"themes": home.themes, "saves": home.saves}[first] / rest
    return next(each for each in _single_files(home) if each.name == place)


@contextmanager
def unpacked(files: Mapping[str, bytes]) -> Iterator[Home]:
    """Yields a temporary home that holds `files`, where they can be checked and changed."""
    with tempfile.TemporaryDirectory() as folder:
        home = Home.inside(Path(folder))
        for place, content in files.items():
            path = path_of(place, home)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        yield home


def faults_in(home: Home) -> dict[str, str]:
    """Opens every file, and returns what is wrong with each that fails, by its place."""
    faults = {place: _fault(place, path, home) for place, path in paths_in(home).items()}
    return {place: fault for place, fault in faults.items() if fault}


def _fault(place: str, path: Path, home: Home) -> str:
    if place.startswith("saves/"):
        return saves_in(home.saves).fault_in(path)
    if path == home.profiles:
        return ProfileFile(path).fault()
    if path == home.memory:
        return MemoryFile(path).fault()
    try:
        if path == home.settings and (problems := SettingsFile.of(home).load().problems):
            raise problems[0]
        if place.startswith("themes/"):
            load_theme(path)
    except Mistakes as mistakes:
        return f"has a mistake ({mistakes.messages[0]})"
    except VoiceGamesError as error:
        return f"has a mistake ({error.message if isinstance(error, FileProblem) else error})"
    return ""


def _single_files(home: Home) -> tuple[Path, ...]:
    # The last good limits go in too, since they hold any limit that is missing from the settings.
    return home.settings, home.last_good_limits, home.profiles, home.memory
