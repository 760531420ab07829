"""The narrator's own sentences, kept so that each is rendered once. Players are never stored."""

import logging
import shutil
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

import cachetools
import diskcache

from voice_games.audio.samples import Samples, from_pcm, to_pcm

_log = logging.getLogger(__name__)

MAX_DISK_BYTES = 100 * 1024 * 1024
_MAX_MEMORY_BYTES = 4 * 1024 * 1024
_DISK_TROUBLE = (OSError, sqlite3.Error, diskcache.Timeout)


class SpeechCache:
    """Forgets what was used longest ago. A disk that fails only makes it slower."""

    def __init__(self, folder: Path, max_bytes: int = MAX_DISK_BYTES) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._memory = cachetools.LRUCache[str, bytes](_MAX_MEMORY_BYTES, len)
        self._disk: diskcache.Cache | None = None
        try:
            # The first release kept a file for each sentence.
            for file in folder.glob("*.speech"):
                file.unlink()
            self._disk = diskcache.Cache(
                folder,
                timeout=1,
                size_limit=max_bytes,
                eviction_policy="least-recently-used",
                # In the database, a power cut can't leave half a sentence.
                disk_min_file_size=max_bytes,
                sqlite_mmap_size=0,
                sqlite_cache_size=64,
            )
        except _DISK_TROUBLE as error:
            self._give_up(error)

    def get(self, key: str) -> Samples | None:
        with self._lock:
            audio = self._memory.get(key)
        if audio is None and (disk := self._disk) is not None:
            try:
                audio = disk.get(key)
            except _DISK_TROUBLE as error:
                self._give_up(error)
        return None if audio is None else from_pcm(self._remembered(key, audio))

    def put(self, key: str, samples: Samples) -> None:
        audio = self._remembered(key, to_pcm(samples))
        if (disk := self._disk) is not None:
            try:
                disk.set(key, audio)
            except _DISK_TROUBLE as error:
                self._give_up(error)

    def _remembered(self, key: str, audio: bytes) -> bytes:
        with self._lock, suppress(ValueError):
            self._memory[key] = audio
        return audio

    def _give_up(self, error: Exception) -> None:
        _log.debug("the cache in %s is out of use: %r", self._folder, error)
        self._disk = None
        # Its subclasses are for a disk that is full or busy. This itself is a damaged file.
        if type(error) is sqlite3.DatabaseError:
            shutil.rmtree(self._folder, ignore_errors=True)
