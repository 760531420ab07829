"""Downloads one file, resuming from where it stopped if the connection stalls or drops."""

import hashlib
import re
import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

import requests
from tqdm import tqdm
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from voice_games.core.errors import ServerBusy, VoiceGamesError

# The timeouts for connecting, and for each read during a download.
TIMEOUT_SECONDS = (4.0, 8.0)
RETRY_SECONDS = 1.0
# How many tries in a row may gain no bytes. Fewer are allowed before any have come, so that a first
# start with no network gives up soon.
_TRIES_ONCE_BEGUN, _TRIES_TO_BEGIN = 8, 2
# When a busy server doesn't say how long to wait, the waits keep doubling, up to this.
_LONGEST_GUESS_SECONDS = 60
_BUSY = {429: "too many requests", 503: "busy"}
_MOST_BYTES = 1024**3
_PIECE = 16 * 1024


class _Failure(NamedTuple):
    cause: str
    # Seconds that a busy server asks us to wait, or 0 if it doesn't say. None for other failures.
    retry_after: float | None = None


def fetch(
    name: str, urls: Sequence[str], sha256: str, part: Path, plain: bool, patience: float = 0
) -> None:
    """Downloads a file to `part` and verifies it. A partial file is kept, to be resumed later.

    Waits up to `patience` seconds in all for busy servers.
    """
    progress, waited = _Progress(name, plain or not sys.stderr.isatty()), 0.0
    with closing(progress):
        while failures := _from_any(urls, sha256, part, progress):
            busy = {url: each for url, each in failures.items() if each.retry_after is not None}
            if not busy:
                raise VoiceGamesError(f"can't download {name} ({failures[urls[-1]].cause})")
            urls, guess = list(busy), min(max(waited, RETRY_SECONDS), _LONGEST_GUESS_SECONDS)
            wait = min(each.retry_after or guess for each in busy.values())
            if (waited := waited + wait) > patience:
                raise ServerBusy(f"can't download {name} ({busy[urls[-1]].cause})")
            print(f"The server is busy. Trying again in {wait:.0f} s", file=sys.stderr, flush=True)
            time.sleep(wait)


def _from_any(
    urls: Sequence[str], sha256: str, part: Path, progress: "_Progress"
) -> dict[str, _Failure]:
    """Tries each URL in turn. Returns the failures by URL, or an empty dict after a success."""
    failures = {}
    for url in urls:
        resumed = part.exists()
        failure = _checked(url, sha256, part, progress)
        if failure and resumed and not part.exists():
            # The checksum was wrong, perhaps because of the part that an earlier download left.
            failure = _checked(url, sha256, part, progress)
        if not failure:
            return {}
        failures[url] = failure
    return failures


def _checked(url: str, sha256: str, part: Path, progress: "_Progress") -> _Failure | None:
    """Downloads from one URL, and deletes the file if its checksum is wrong."""
    if failure := _persevere(url, part, progress):
        return failure
    with part.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() == sha256:
            return None
    part.unlink()
    return _Failure("its checksum is wrong")


def _persevere(url: str, part: Path, progress: "_Progress") -> _Failure | None:
    """Downloads, resuming after each drop. Gives up if refused, or if no more bytes come."""
    at_first = most = _size(part)
    fruitless = 0
    while True:
        try:
            _get_the_rest(url, part, progress)
            return None
        except requests.RequestException as error:
            response = error.response
        status = 0 if response is None else response.status_code
        if response is not None and status in _BUSY:
            return _Failure(
                f"the server answered {status}, {_BUSY[status]}", _retry_after(response)
            )
        fruitless, most = 0 if _size(part) > most else fruitless + 1, max(most, _size(part))
        begun = most > at_first
        for_good = HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        if for_good or fruitless >= (_TRIES_ONCE_BEGUN if begun else _TRIES_TO_BEGIN):
            silence = "the connection kept dropping" if begun else "the server didn't answer"
            return _Failure(f"the server answered {status}" if status else silence)
        time.sleep(RETRY_SECONDS * fruitless)


def _retry_after(response: requests.Response) -> float:
    """Returns the seconds to wait, from Hugging Face's RateLimit header or Retry-After, or 0."""
    if reset := re.search(r"\bt=(\d+)", response.headers.get("RateLimit", "")):
        return int(reset[1])
    with suppress(InvalidHeader):
        return Retry().parse_retry_after(response.headers.get("Retry-After", ""))
    return 0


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
    """Shows a download's progress as a bar or, with `plain`, as lines for a screen reader."""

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
