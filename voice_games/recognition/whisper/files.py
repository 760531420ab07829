"""Whisper's files as published, which are only read, and the graphs that are rebuilt from them."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from voice_games.core.errors import VoiceGamesError

ENCODER_FILE, DECODER_FILE = "encoder_model_quantized.onnx", "decoder_model_merged_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"

LAYERS = 6
# In the graphs, keys are [head, width, position] and values [head, position, width].
MEMORIES = [f"{kind}{layer}" for layer in range(LAYERS) for kind in "kv"]

_BUILDER = Path(__file__).with_name("graphs.py")


def rebuilt(published: Path, cache: Path) -> tuple[Path, Path]:
    """The encoder and the decoder. They are made again if either they or their sources change."""
    folder = cache / "whisper"
    stamp, graphs = folder / "made-from", (folder / ENCODER_FILE, folder / DECODER_FILE)
    sources = published / ENCODER_FILE, published / DECODER_FILE, _BUILDER
    with FileLock(cache / "whisper.lock"):
        if not (stamp.is_file() and stamp.read_bytes() == _digest(*sources, *graphs)):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            _rebuild(published, folder)
            stamp.write_bytes(_digest(*sources, *graphs))
    return graphs


def _rebuild(published: Path, folder: Path) -> None:
    """In another process, which gives back the memory that it takes."""
    command = [sys.executable, "-P", "-m", f"{__package__}.graphs", str(published), str(folder)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise VoiceGamesError(done.stderr.strip().rpartition("\n")[2])


def _digest(*paths: Path) -> bytes:
    digests = b""
    for path in filter(Path.is_file, paths):
        with path.open("rb") as file:
            digests += hashlib.file_digest(file, "sha256").digest()
    return digests
