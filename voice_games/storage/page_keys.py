"""The companion page's keys, in a file that only its owner can read."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles


@dataclass(frozen=True)
class PageKeys:
    table: str = ""
    # By player id.
    seats: Mapping[str, str] = field(default_factory=dict)
    pin_salt: str = ""
    pin_hash: str = ""


class PageKeyFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = VersionedFiles("page_keys", migrations.PAGE_KEYS, _validated, mode=0o600)

    def load(self) -> PageKeys:
        return self._files.read(self._path) or PageKeys()

    def save(self, keys: PageKeys) -> None:
        self._files.write(self._path, asdict(keys))


def _validated(data: Data, path: Path) -> PageKeys:
    return TypeAdapter(PageKeys).validate_python(data)
