"""`voice-games page`."""

import click

from voice_games.core.errors import VoiceGamesError
from voice_games.household.settings.file import SettingsFile
from voice_games.household.settings.spellings import page_address
from voice_games.page.address import as_others_see_it, origin, with_its_qr_code
from voice_games.page.keys import Keys
from voice_games.storage.home import Home
from voice_games.storage.page_keys import PageKeyFile, PinCode


@click.group("page")
def command() -> None:
    """Manage the companion page."""


@command.command()
def link() -> None:
    """Print a link and a QR code that pair a phone, and let it choose the first PIN."""
    home = Home.find()
    if not (address := page_address(SettingsFile.of(home).load().settings.page)):
        raise VoiceGamesError("the page is off: turn it on with `voice-games settings page true`")
    host, port = address
    if not port:
        raise VoiceGamesError("port 0 changes at each start: use the link that the host prints")
    pin_code = PinCode(home.pin_code)
    keys = Keys(PageKeyFile(home.page_keys), pin_code)
    code = "" if keys.has_a_pin else f"&code={pin_code.issued().replace(' ', '')}"
    print("Open this on a phone that is on the same network:")
    print(with_its_qr_code(f"{origin(as_others_see_it(host), port)}#key={keys.table}{code}"))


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
