"""Stores the companion page's keys and PIN code. New files are owner-only, except on Windows."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.core.line import Lines
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles


@dataclass(frozen=True)
class SeatKey:
    key: str
    # The player's `Seat.deal` when the key was given.
    deal: int = 0


@dataclass(frozen=True)
class PageKeys:
    # The key for the shared screen, which belongs to no one player.
    table: str = ""
    # The key for each player's own screen, by player id.
    seats: Mapping[str, SeatKey] = field(default_factory=dict)
    pin_salt: str = ""
    pin_hash: str = ""
    # The number of each player's picture, by player id. Someone who plays as an animal needs none.
    badges: Mapping[str, int] = field(default_factory=dict)


class PageKeyFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("page_keys", migrations.PAGE_KEYS, _validated)

    def load(self) -> PageKeys:
        return self._files.read(self._path) or PageKeys()

    @property
    def reports(self) -> Lines:
        return tuple(self._files.reports)

    def save(self, keys: PageKeys) -> None:
        self._files.write(self._path, asdict(keys))


class PinCode:
    """The one-time code for choosing a PIN. Only someone at the host's machine can read it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("pin_code", migrations.PIN_CODE, _code_in)

    def current(self) -> str | None:
        return self._files.read(self._path)

    def issued(self) -> str:
        """Returns the code as "1234 5678", making one if needed. Writing may raise OSError."""
        if not (code := self.current()):
            code = f"{secrets.randbelow(10**8):08}"
            self._files.write(self._path, {"code": code})
        return f"{code[:4]} {code[4:]}"

    def spend(self) -> None:
        self._path.unlink()


def _code_in(data: Data, path: Path) -> str:
    if not re.fullmatch("[0-9]{8}", data["code"]):
        raise ValueError("it has no code")
    return str(data["code"])


def _validated(data: Data, path: Path) -> PageKeys:
    return TypeAdapter(PageKeys).validate_python(data)
