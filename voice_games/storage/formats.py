"""Reads and writes versioned JSON files. A read migrates the data, and then validates it."""

import json
import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from errno import EEXIST
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from voice_games.core.errors import reason
from voice_games.core.line import Line
from voice_games.storage.writing import write_atomically, write_in_place

_log = logging.getLogger(__name__)

T = TypeVar("T")
Data: TypeAlias = dict[str, Any]

_MAX_BYTES = 4 * 1024 * 1024
# The most set-aside copies of a file that `read_set_aside` tries to open.
_MOST_TRIED_AGAIN = 50


class _Newer(Exception):
    pass


@dataclass
class VersionedFiles(Generic[T]):
    """Reads and writes one kind of JSON file. `reports` collects lines that announce bad files."""

    # The prefix of this kind's keys in the prompts' `trouble` section, such as "save".
    kind: str
    # The first migration converts format 1 to format 2, and so on.
    migrations: Sequence[Callable[[Data], Data]]
    # Builds the value from migrated data. Any exception means that the file is damaged.
    validate: Callable[[Data, Path], T]
    reports: list[Line] = field(default_factory=list)
    # Files that may be intact but can't be read now, such as a newer release's. They are never
    # overwritten or deleted.
    left_alone: set[Path] = field(default_factory=set)

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path) -> T | None:
        """Returns the file's value, or None. A damaged file is reported and renamed aside."""
        try:
            content = _content(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            _log.warning("can't read %s (%s): check the disk", path, reason(error))
            self._leave(path, "unreadable")
            return None
        try:
            return self._parsed(content, path)
        except _Newer:
            _log.warning("%s was made by a newer release: update voice-games to open it", path)
            self._leave(path, "newer")
        # Migrating and validating a damaged file can raise any kind of exception.
        except Exception as error:
            _log.warning("can't use %s (%s), so it is set aside", path, _cause(error))
            self._set_aside(path)
        return None

    def peek(self, path: Path) -> T | None:
        """Reads a file like `read`, but never reports it or sets it aside."""
        try:
            return self._parsed(_content(path), path)
        except Exception as error:
            _log.debug("can't use %s (%s)", path, _cause(error))
            return None

    def fault_in(self, path: Path) -> str:
        """Returns the reason why a file won't open, or "" if it opens."""
        try:
            self._parsed(_content(path), path)
        except _Newer:
            return "was made by a newer release: update Voice Games first"
        except Exception:
            return "is damaged: try another copy"
        return ""

    def read_set_aside(self, path: Path) -> dict[Path, T]:
        """Returns a file's set-aside copies that now open, as they may after a bug is fixed."""
        aside = sorted(path.parent.glob(f"{path.stem}.unreadable-*.json"))[:_MOST_TRIED_AGAIN]
        return {each: found for each in aside if (found := self.peek(each))}

    def write(self, path: Path, data: Data) -> None:
        """Writes the file atomically. Raises OSError if that fails, or the file is `left_alone`."""
        write_atomically(path, self._text_for(path, data))

    def write_in_place(self, path: Path, data: Data, length: int) -> None:
        """Overwrites the file, padded to `length` so that the next write needs no more space."""
        write_in_place(path, self._text_for(path, data).ljust(length))

    def remove(self, path: Path) -> None:
        if path not in self.left_alone:
            path.unlink(missing_ok=True)

    def _text_for(self, path: Path, data: Data) -> str:
        if path in self.left_alone:
            raise OSError(EEXIST, os.strerror(EEXIST), str(path))
        return json.dumps({"format": self.format, **data})

    def _parsed(self, content: bytes, path: Path) -> T:
        return self.validate(self._migrated(json.loads(content)), path)

    def _migrated(self, data: Data) -> Data:
        version = data["format"]
        if type(version) is not int or version < 1:
            raise ValueError("it has no format")
        if version > self.format:
            raise _Newer
        for migrate in self.migrations[version - 1 :]:
            data = migrate(data)
        return data

    def _leave(self, path: Path, why: str) -> None:
        self.left_alone.add(path)
        self.reports.append(Line(f"trouble.{self.kind}_{why}", {"name": path.name}))

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.stem}.unreadable-{n}.json") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            self._leave(path, "unreadable")
        else:
            self.reports.append(Line(f"trouble.{self.kind}_set_aside", {"name": aside.name}))


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MAX_BYTES)


def _cause(error: Exception) -> str:
    """Describes an error by its first line, since pydantic's others may quote a child's words."""
    return f"{type(error).__name__}: {reason(error)[:200]}"
