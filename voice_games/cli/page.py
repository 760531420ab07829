"""`voice-games page`."""

import click

from voice_games.storage.home import Home


@click.group("page")
def command() -> None:
    """Manage the companion page."""


@command.command()
def reset() -> None:
    """Revoke every key, and forget the PIN."""
    home = Home.find()
    with home.claimed():
        home.page_keys.unlink(missing_ok=True)
    print("The page has no keys and no PIN. The next start makes new keys.")
