"""`voice-games page`."""

import click

from voice_games.storage.home import Home
from voice_games.storage.page_keys import PinCode


@click.group("page")
def command() -> None:
    """Manage the companion page."""


@command.command()
def pin() -> None:
    """Print a one-time code, with which set-up's PIN can be chosen."""
    code = PinCode(Home.find().pin_code).issued()
    print(f"On the page, open Set-up, and choose a PIN with this code: {code}")


@command.command()
def reset() -> None:
    """Revoke every key, and forget the PIN."""
    home = Home.find()
    with home.claimed():
        for path in (home.page_keys, home.pin_code):
            path.unlink(missing_ok=True)
    print("The page has no keys and no PIN. The next start makes new keys.")
