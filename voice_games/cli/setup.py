"""`voice-games setup`: downloads or installs the models, and verifies them."""

import logging
from functools import partial
from pathlib import Path

import click

from voice_games.app.models import Models
from voice_games.app.second_listen import SecondListen
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError
from voice_games.speaking.voices import piper_installed
from voice_games.storage.models import ModelStore

_log = logging.getLogger(__name__)

# How long to wait for a busy server. Hugging Face's rate limit resets every five minutes.
_PATIENCE_SECONDS = 6 * 60


@click.command("setup")
@click.option(
    "--from",
    "source",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Install this Vosk folder or zip.",
)
@click.option("--plain", is_flag=True, help="Show progress as plain lines, for a screen reader.")
def command(source: Path | None, plain: bool) -> int:
    """Download and verify the models."""

    user = UserConfig()
    store = ModelStore(user.home.models, plain or user.settings.voice == "off", _PATIENCE_SECONDS)
    models = Models(store, may_download=False)
    if source:
        store.install(models.catalogue["vosk"], source, models.check_vosk)
        print(f"Recogniser ready: {store.path(models.catalogue['vosk'])}")
        return 0
    # Each model's label, its kind, a function that finds it, and one that checks a download.
    wanted = [("Recogniser", "vosk", models.vosk_folder, models.check_vosk)]
    if piper_installed():
        wanted.append(("Voice", "piper", models.verified_piper_file, models.check_piper))
    second, optional = SecondListen(user, models), {"meaning": "Sentence model"}
    if not second.ruled_out:
        optional["moonshine"] = "Second listen"
    for kind, label in optional.items():
        files = partial(models.verified_folder, kind), partial(models.check_files, kind)
        wanted.append((label, kind, *files))
    failed = False
    for label, kind, find, check in wanted:
        try:
            try:
                path = find()
            except VoiceGamesError:
                if models.catalogue[kind].chosen:
                    raise
                models.download(kind, check)
                path = find()
            print(f"{label} ready: {path}")
        except VoiceGamesError as error:
            _log.warning(error)
            failed = True
    return int(failed)
