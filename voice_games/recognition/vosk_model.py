"""Checks a Vosk model before it is loaded, since a damaged one kills the process that loads it."""

import hashlib
import subprocess
import sys
from pathlib import Path

from voice_games.core.errors import VoiceGamesError
from voice_games.core.hearing import Grammar

_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")
_PROBE_TIMEOUT = 120


def check_model(folder: Path, known_sha256: str) -> None:
    """Raises an error if the model is incomplete or damaged.

    A model whose hash isn't `known_sha256` is tried out in a child process.
    """
    fix = "run `voice-games setup`, or give the folder of a small Vosk model"
    try:
        if missing := [name for name in _NEEDED if not (folder / name).is_file()]:
            raise VoiceGamesError(f"{folder} is not a whole Vosk model (no {missing[0]}): {fix}")
        if folder_sha256(folder) == known_sha256:
            return
        probe = [sys.executable, "-P", "-m", __name__, str(folder)]
        subprocess.run(probe, capture_output=True, check=True, timeout=_PROBE_TIMEOUT)
    except (OSError, subprocess.SubprocessError):
        raise VoiceGamesError(f"the Vosk model in {folder} is damaged: {fix}") from None


def folder_sha256(folder: Path) -> str:
    digest = hashlib.sha256()
    # Windows would sort the paths themselves without regard to case.
    for path in sorted(filter(Path.is_file, folder.glob("*/**/*")), key=lambda each: each.parts):
        with path.open("rb") as file:
            digest.update(path.relative_to(folder).as_posix().encode())
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _probe(folder: Path) -> None:
    """Loads the model and decodes a second of silence, which crashes if the model is damaged."""
    from voice_games.recognition.vosk import VoskRecogniser

    for decoder in VoskRecogniser(folder).decoders(Grammar((), ())):
        decoder.feed(bytes(32000))
        decoder.finish()


if __name__ == "__main__":
    _probe(Path(sys.argv[1]))
