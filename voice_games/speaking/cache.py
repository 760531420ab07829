"""The narrator's own sentences, kept so that each is rendered once. Players are never stored."""

import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from voice_games.audio.samples import Samples, from_pcm, to_pcm

MAX_DISK_BYTES = 100 * 1024 * 1024
_MAX_MEMORY_BYTES = 4 * 1024 * 1024
_CHECKSUM_BYTES = 4


class SpeechCache:
    """Forgets what was used longest ago. A disk that fails only makes it slower."""

    def __init__(self, folder: Path, max_bytes: int = MAX_DISK_BYTES) -> None:
        self._folder, self._max_bytes = folder, max_bytes
        self._memory: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()
        self._disk_bytes: int | None = None

    def get(self, key: str) -> Samples | None:
        with self._lock:
            audio = self._memory.get(key)
        if audio is None:
            try:
                stored = self._path(key).read_bytes()
            except OSError:
                return None
            audio = stored[_CHECKSUM_BYTES:]
            # These files aren't synced, so a power cut can leave half of one.
            if stored[:_CHECKSUM_BYTES] != _checksum(audio):
                return None
            with suppress(OSError):
                os.utime(self._path(key))
        self._remember(key, audio)
        return from_pcm(audio)

    def put(self, key: str, samples: Samples) -> None:
        audio = to_pcm(samples)
        self._remember(key, audio)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            written = self._path(key).write_bytes(_checksum(audio) + audio)
            if self._disk_bytes is None or self._disk_bytes + written > self._max_bytes:
                self._prune()
            else:
                self._disk_bytes += written

    def _remember(self, key: str, audio: bytes) -> None:
        with self._lock:
            self._memory[key] = audio
            self._memory.move_to_end(key)
            while (
                len(self._memory) > 1 and sum(map(len, self._memory.values())) > _MAX_MEMORY_BYTES
            ):
                self._memory.popitem(last=False)

    def _prune(self) -> None:
        """Leaves a tenth free, so that the folder isn't listed again for a while."""
        files = sorted(
            ((p.stat(), p) for p in self._folder.glob("*.speech")), key=lambda f: f[0].st_mtime_ns
        )
        self._disk_bytes = sum(stat.st_size for stat, _ in files)
        for stat, path in files:
            if self._disk_bytes > 0.9 * self._max_bytes:
                path.unlink()
                self._disk_bytes -= stat.st_size

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.speech"


def _checksum(audio: bytes) -> bytes:
    return zlib.crc32(audio, 1).to_bytes(_CHECKSUM_BYTES)
