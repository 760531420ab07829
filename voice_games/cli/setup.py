"""`voice-games setup`."""

import os
from pathlib import Path

import click

from voice_games.app.reporter import warn
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError
from voice_games.storage.models import ModelStore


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
    from voice_games.app.models import MODEL_VARIABLE, VOICE_VARIABLE, Models
    from voice_games.speaking.voices import piper_installed

    user = UserConfig.load()
    store = ModelStore(user.home.models, plain or user.settings.voice == "off")
    models = Models(store, may_download=False)
    if source:
        store.install(models.catalogue["vosk"], source, models.check_vosk)
        print(f"Recogniser ready: {store.path(models.catalogue['vosk'])}")
        return 0
    wanted = [("Recogniser", "vosk", MODEL_VARIABLE, models.vosk_folder, models.check_vosk)]
    if piper_installed():
        wanted.append(
            ("Voice", "piper", VOICE_VARIABLE, models.verified_piper_file, models.check_piper)
        )
    failed = False
    for label, kind, variable, find, check in wanted:
        try:
            try:
                path = find()
            except VoiceGamesError:
                if os.environ.get(variable):
                    raise
                models.download(kind, check)
                path = find()
            print(f"{label} ready: {path}")
        except VoiceGamesError as error:
            warn(error)
            failed = True
    return int(failed)
