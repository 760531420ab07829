"""`voice-games backup`."""

from pathlib import Path

import click

from voice_games.core.errors import VoiceGamesError
from voice_games.household.backups.archive import MOST_BYTES, BadBackup, unpack
from voice_games.household.backups.back_up_and_restore import back_up
from voice_games.household.upgrading import upgrade_unless_running
from voice_games.storage.home import Home
from voice_games.storage.writing import write_together


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Write the settings, themes, profiles and saved games to one zip."""
    home = Home.find()
    upgrade_unless_running(home)
    # Keep a backup that is already there: someone who meant `restore` would lose their only copy.
    previous = file.with_stem(f"{file.stem}-previous")
    kept = {previous: _backup_at(file)} if file.exists() and file.stat().st_size else {}
    if kept and previous.exists():
        # This raises an error if that name belongs to a file that isn't a backup.
        _backup_at(previous)
    write_together(kept | {file: back_up(home)})
    print(f"Wrote {file}. To bring it all back, run: voice-games restore FILE")
    if kept:
        print(f"The backup that was there is now {previous}.")


def _backup_at(file: Path) -> bytes:
    """Returns the file's bytes. Raises an error if it isn't a backup, so it isn't overwritten."""
    with file.open("rb") as opened:
        packed = opened.read(MOST_BYTES + 1)
    try:
        unpack(packed, file.name)
    except BadBackup:
        raise VoiceGamesError(f"{file} is there already: choose another name") from None
    return packed
