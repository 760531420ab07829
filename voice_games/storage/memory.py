"""Stores the host's `Memory`. Losing it only repeats some jokes, so damage isn't announced."""

from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.core.memory import Memory
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles


class MemoryFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("memory", migrations.MEMORY, _validated)

    def load(self) -> Memory:
        return self._files.read(self._path) or Memory()

    def fault(self) -> str:
        return self._files.fault_in(self._path)

    def save(self, memory: Memory) -> None:
        self._files.write(self._path, asdict(memory))


def _validated(data: Data, path: Path) -> Memory:
    return TypeAdapter(Memory).validate_python(data)
