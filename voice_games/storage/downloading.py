"""Fetches one file over a connection that may stall or drop, going on from where it stopped."""

import hashlib
import sys
import time
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path

import requests
from tqdm import tqdm

from voice_games.core.errors import VoiceGamesError

# To connect, and between two pieces of a download.
TIMEOUT_SECONDS = (4.0, 8.0)
RETRY_SECONDS = 1.0
# In a row, with nothing gained. A first start with no network mustn't wait as long.
_TRIES_ONCE_BEGUN, _TRIES_TO_BEGIN = 8, 2
_MOST_BYTES = 1024**3
_PIECE = 16 * 1024


def fetch(name: str, urls: Sequence[str], sha256: str, part: Path, plain: bool) -> None:
    """Leaves the whole file at `part`, or else as much of it as may be of use next time."""
    progress = _Progress(name, plain or not sys.stderr.isatty())
    try:
        for url in urls:
            resumed = part.exists()
            cause = _checked(url, sha256, part, progress)
            if cause and resumed and not part.exists():
                # The fault may have been in what an earlier download left.
                cause = _checked(url, sha256, part, progress)
            if not cause:
                return
    finally:
        progress.close()
    raise VoiceGamesError(f"can't download {name} ({cause})")


def _checked(url: str, sha256: str, part: Path, progress: "_Progress") -> str:
    """The cause of the failure, if there is one."""
    if cause := _persevere(url, part, progress):
        return cause
    with part.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() == sha256:
            return ""
    part.unlink()
    return "its checksum is wrong"


def _persevere(url: str, part: Path, progress: "_Progress") -> str:
    at_first = most = _size(part)
    fruitless = 0
    while True:
        try:
            _get_the_rest(url, part, progress)
            return ""
        except requests.RequestException as error:
            status = 0 if error.response is None else error.response.status_code
        fruitless, most = 0 if _size(part) > most else fruitless + 1, max(most, _size(part))
        begun = most > at_first
        for_good = HTTPStatus.BAD_REQUEST <= status < HTTPStatus.TOO_MANY_REQUESTS
        if for_good or fruitless >= (_TRIES_ONCE_BEGUN if begun else _TRIES_TO_BEGIN):
            silence = "the connection kept dropping" if begun else "the server didn't answer"
            return f"the server answered {status}" if status else silence
        time.sleep(RETRY_SECONDS * fruitless)


def _get_the_rest(url: str, part: Path, progress: "_Progress") -> None:
    # A range counts the bytes as they are sent, so they mustn't be compressed.
    headers = {"Accept-Encoding": "identity"}
    if have := _size(part):
        headers["Range"] = f"bytes={have}-"
    with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as response:
        if have and response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return
        response.raise_for_status()
        have = have if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0
        length = response.headers.get("Content-Length", "")
        total = have + int(length) if length.isdecimal() else 0
        with part.open("ab" if have else "wb") as file:
            for piece in response.iter_content(_PIECE):
                have += file.write(piece)
                progress.show(have, total)
                if have > _MOST_BYTES:
                    return


def _size(part: Path) -> int:
    return part.stat().st_size if part.exists() else 0


class _Progress:
    """`plain` shows it as whole lines, which a screen reader can follow, instead of a bar."""

    def __init__(self, name: str, plain: bool) -> None:
        self._name, self._quarters = name, -1
        self._bar = None if plain else tqdm(desc=name, unit="B", unit_scale=True, delay=0.1)

    def show(self, done: int, total: int) -> None:
        if self._bar is not None:
            self._bar.total = total
            self._bar.update(done - self._bar.n)
        elif (quarters := 4 * done // total if total else 0) > self._quarters:
            self._quarters = quarters
            print(f"Downloading {self._name}: {25 * quarters}%", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
