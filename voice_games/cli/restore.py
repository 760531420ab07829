"""`voice-games restore`."""

from pathlib import Path

import click

from voice_games.household.backups.archive import MOST_BYTES
from voice_games.household.backups.back_up_and_restore import restore
from voice_games.household.upgrading import upgrade
from voice_games.storage.home import Home


@click.command("restore")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Take up a backup, keeping aside what it replaces."""
    home = Home.find()
    with file.open("rb") as opened, home.claimed():
        upgrade(home)
        aside = restore(home, opened.read(MOST_BYTES + 1), str(file))
    print(f"Restored {file}.")
    if aside:
        print(f"What it replaced is kept in {aside}. To go back, restore that.")
