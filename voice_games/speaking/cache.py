"""Caches the narrator's sentences, so each is rendered once. Players' sound is never stored."""

import logging
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import cachetools
import diskcache

from voice_games.audio.samples import Samples, from_pcm, to_pcm

_log = logging.getLogger(__name__)

MAX_DISK_BYTES = 100 * 1024 * 1024
_MAX_MEMORY_BYTES = 4 * 1024 * 1024


class SpeechCache:
    """An LRU cache in memory and on disk. If the disk fails, it goes on in memory alone."""

    def __init__(self, folder: Path, max_bytes: int = MAX_DISK_BYTES) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._memory = cachetools.LRUCache[str, bytes](_MAX_MEMORY_BYTES, len)
        self._disk = self._opened(max_bytes)
        if self._disk is None:
            # The first attempt deletes a damaged cache, so a second can succeed.
            self._disk = self._opened(max_bytes)

    def get(self, key: str) -> Samples | None:
        with self._lock:
            audio = self._memory.get(key)
        if audio is not None:
            return from_pcm(audio)
        with self._guarding_the_disk():
            if (disk := self._disk) is not None and (audio := disk.get(key)) is not None:
                samples = from_pcm(audio)
                self._remember(key, audio)
                return samples
        return None

    def put(self, key: str, samples: Samples) -> None:
        self._remember(key, audio := to_pcm(samples))
        with self._guarding_the_disk():
            if (disk := self._disk) is not None:
                disk.set(key, audio)

    def _opened(self, max_bytes: int) -> diskcache.Cache | None:
        with self._guarding_the_disk():
            return diskcache.Cache(
                self._folder,
                timeout=1,
                size_limit=max_bytes,
                eviction_policy="least-recently-used",
                # Keeps all audio in the database, where a power cut can't leave half a sentence.
                disk_min_file_size=max_bytes,
                sqlite_mmap_size=0,
                sqlite_cache_size=64,
            )
        return None

    def _remember(self, key: str, audio: bytes) -> None:
        # cachetools raises ValueError for an item that is larger than the whole cache.
        with self._lock, suppress(ValueError):
            self._memory[key] = audio

    @contextmanager
    def _guarding_the_disk(self) -> Iterator[None]:
        """Guards a use of the disk cache: after any error, only the memory cache is used.

        The cache's folder is deleted too, unless the error was a timeout on its lock.
        """
        try:
            yield
        # A single corrupt byte in the database can cause any kind of exception.
        except Exception as error:
            _log.debug("the cache in %s is out of use: %r", self._folder, error)
            self._disk = None
            if not isinstance(error, diskcache.Timeout):
                shutil.rmtree(self._folder, ignore_errors=True)
