"""Reads hand-edited text files in the common encodings, notices changes, and takes locks."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import charset_normalizer
import filelock

from voice_games.core.errors import MOST_MISTAKES, VoiceGamesError, reason
from voice_games.core.text import printable

MAX_FILE_BYTES = 256 * 1024

# Given every code page to choose from, charset_normalizer misreads "Zoë" and "Søren".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "cp1252"]


class FileProblem(VoiceGamesError):
    """A mistake in a hand-edited file, with the line that it is on, if that is known."""

    def __init__(self, path: Path, line: int | None, message: str) -> None:
        where = f"{path}, line {line}" if line else str(path)
        self.line, self.message = line, printable(message)
        super().__init__(printable(f"{where}: {message}")[:600])


class Mistakes(FileProblem):
    """Several problems in one file, reported with a line for each."""

    def __init__(self, problems: Sequence[FileProblem]) -> None:
        problems = sorted(problems, key=lambda each: each.line or 0)[:MOST_MISTAKES]
        VoiceGamesError.__init__(self, "\n".join(dict.fromkeys(map(str, problems))))
        self.messages = list(dict.fromkeys(each.message for each in problems))

    @property
    def lines(self) -> list[str]:
        return str(self).split("\n")


class Wiped(FileProblem):
    """The file holds only zero bytes, as after a power cut, so overwriting it loses nothing."""


def stamp_of(path: Path) -> object:
    """Returns a value that changes whenever the file does, or None if there is no file."""
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return None


@contextmanager
def locked(lock: Path, wait: float) -> Iterator[None]:
    """Holds a lock file, which the system releases if the process dies.

    Raises TimeoutError if another process still holds the lock after `wait` seconds.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(lock, timeout=wait))
        except TimeoutError:
            raise
        except OSError:
            # A folder that refuses a lock refuses other writes too, and those report the error.
            pass
        yield


def read_edited(path: Path) -> str:
    """Reads a hand-edited file, normalising its encoding, line endings and invisible marks."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileProblem(path, None, f"can't be read ({reason(error)}): check the path") from None
    if len(data) > MAX_FILE_BYTES:
        raise FileProblem(path, None, f"is over {MAX_FILE_BYTES // 1024} KB: make it shorter")
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    # The library ranks encodings by statistics, which a lone accent can mislead. Valid UTF-8 is
    # rarely an accident, so it wins.
    decoded = max(
        readings, key=lambda r: r.encoding == "utf_8" and "\0" not in str(r), default=None
    )
    text = str(decoded or "").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    text = text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a\0")
    if data and not data.strip(b"\0"):
        raise Wiped(path, None, "has only zeros in it, as after a power cut: write it afresh")
    if decoded is None or "\0" in text or "\ufffd" in text:
        raise FileProblem(path, None, "is not plain text: save it as a UTF-8 text file")
    return text
