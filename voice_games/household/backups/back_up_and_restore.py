"""Makes a backup of a family's folder, and restores one into it."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.household.backups import contents
from voice_games.household.backups.archive import Backup, BadBackup, pack, unpack
from voice_games.household.settings.file import SettingsFile
from voice_games.household.themes.loading import file_of
from voice_games.household.upgrading import upgrade
from voice_games.storage.files import FileProblem
from voice_games.storage.home import Home
from voice_games.storage.writing import PartlyWritten, write_together


def back_up(home: Home) -> bytes:
    """Returns a zip of the family's files. A faulty file goes in as it is, to be mended later."""
    with contents.unpacked(contents.files_in(home)) as copy:
        _bring_in_the_theme(home, copy)
        return pack(Backup(contents.files_in(copy), tuple(contents.faults_in(copy))))


def restore(home: Home, packed: bytes, name: str) -> Path | None:
    """Checks a whole backup, and then puts it in place of the family's files.

    Returns the path of a new backup of the files that it replaced, or None if there were none. The
    caller must hold `Home.claimed`.
    """
    backup = unpack(packed, name)
    try:
        with contents.unpacked(backup.files) as copy:
            for place, fault in contents.faults_in(copy).items():
                if place not in backup.faulty:
                    raise BadBackup(name, f"can't be used, because its {place} {fault}")
            upgrade(copy)
            _keep_the_page_as_it_is(home, copy, name)
            return _replace(home, contents.files_in(copy))
    except PartlyWritten as error:
        cause = f"{name} was only partly taken up ({reason(error)})"
        raise VoiceGamesError(f"{cause}: check the disk, and restore it again") from None
    except OSError as error:
        raise BadBackup(name, f"can't be taken up ({reason(error)}): check the disk") from None


def last_kept_aside(home: Home) -> Path | None:
    """Returns the backup of what the latest restore replaced, if there is one."""
    number = _last_number(home)
    return _aside(home, number) if number else None


def _last_number(home: Home) -> int:
    numbers = (each.stem.rpartition("-")[2] for each in home.kept_aside.glob("before-*.zip"))
    return max((int(each) for each in numbers if each.isdecimal()), default=0)


def _aside(home: Home, number: int) -> Path:
    return home.kept_aside / f"before-restore-{number}.zip"


def _replace(home: Home, files: dict[str, bytes]) -> Path | None:
    old, aside, writes = contents.paths_in(home), None, dict[Path, bytes]()
    if old:
        aside = _aside(home, _last_number(home) + 1)
        # The backup of the old files is written first, in case the power fails half way.
        writes[aside] = back_up(home)
    writes |= {contents.path_of(place, home): content for place, content in files.items()}
    write_together(writes, deleting=[path for place, path in old.items() if place not in files])
    return aside


def _bring_in_the_theme(home: Home, copy: Home) -> None:
    """Copies a theme from outside the themes folder into `copy`, and points its settings at it."""
    file = SettingsFile.of(copy)
    with suppress(VoiceGamesError):
        theme = file_of(file.load().settings.theme, home.themes)
        if theme and theme.parent != home.themes:
            names = (f"{theme.stem}{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
            name = next(each for each in names if not (copy.themes / each).exists())
            copy.themes.mkdir(exist_ok=True)
            shutil.copyfile(theme, copy.themes / name)
            file.remember({"theme": Path(name).stem})


def _keep_the_page_as_it_is(home: Home, copy: Home, name: str) -> None:
    """Gives the copy this machine's own `page` setting.

    A parent with only a phone must not lose the page, and a backup must not open a port.
    """
    here, file = SettingsFile.of(home).load().settings.page, SettingsFile.of(copy)
    if file.load().settings.page != here:
        try:
            file.remember({"page": here})
        except FileProblem as problem:
            raise BadBackup(name, f"has settings that need mending ({problem.message})") from None
