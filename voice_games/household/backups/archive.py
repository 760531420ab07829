"""Packs a backup into a zip, and unpacks one that may be damaged, foreign or huge."""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel, Field

from voice_games.core.errors import VoiceGamesError
from voice_games.core.text import printable

MOST_MEGABYTES, MOST_FILES = 32, 2000
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024

_FORMAT = 1
_MANIFEST = "voice-games-backup.json"
# No separator, drive or leading dot, so that a name can't lead out of its folder on any system.
_FILE_NAME = r"[^./\\:\0][^/\\:\0]{0,200}"
_PLACES = re.compile(
    r"settings\.toml|last-good-limits\.toml|profiles\.json|memory\.json"
    rf"|themes/{_FILE_NAME}\.(?i:ya?ml)|saves/(spare/|replaced/)?{_FILE_NAME}\.json"
)
# Entries to ignore: folders, and the files that macOS and Windows add when zipping a folder.
_LITTER = re.compile(r"__MACOSX/.*|(.*/)?(\.DS_Store|Thumbs\.db|desktop\.ini|)")


class BadBackup(VoiceGamesError):
    def __init__(self, name: str, fault: str) -> None:
        super().__init__(printable(f"{name} {fault}. Nothing was changed"))


@dataclass(frozen=True)
class Backup:
    # Contents by "place": a file's path inside the backup, such as "themes/ours.yaml".
    files: Mapping[str, bytes]
    # The places of files that were already faulty when the backup was made.
    faulty: tuple[str, ...] = ()


class _Manifest(BaseModel):
    format: int = Field(ge=1)
    faulty: tuple[str, ...] = ()


def can_hold(path: str) -> bool:
    """Whether a backup may contain a file at this path."""
    return _PLACES.fullmatch(path) is not None


def pack(backup: Backup) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, json.dumps({"format": _FORMAT, "faulty": backup.faulty}))
        for path, content in backup.files.items():
            archive.writestr(path, content)
    return packed.getvalue()


def unpack(packed: bytes, name: str) -> Backup:
    """Reads a zip into memory. Raises BadBackup, which calls the file by `name`."""
    if len(packed) > MOST_BYTES:
        raise too_big(name)
    if not packed.startswith(b"PK"):
        raise _foreign(name)
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            return _read(archive, name)
    except BadBackup:
        raise
    # Each kind of compression and encryption fails with exceptions of its own.
    except Exception:
        raise BadBackup(name, "is damaged, or was cut short: try another copy") from None


def too_big(name: str) -> BadBackup:
    limits = f"{MOST_MEGABYTES} MB or {MOST_FILES} files"
    return BadBackup(name, f"holds over {limits}, which no backup does: choose another file")


def _read(archive: zipfile.ZipFile, name: str) -> Backup:
    entries = archive.infolist()
    if len(entries) > MOST_FILES or sum(each.file_size for each in entries) > MOST_BYTES:
        raise too_big(name)
    paths = [each.filename for each in entries if not _LITTER.fullmatch(each.filename)]
    manifest_path = next((each for each in paths if each.split("/")[-1] == _MANIFEST), None)
    if manifest_path is None:
        raise _foreign(name)
    manifest = _Manifest.model_validate_json(archive.read(manifest_path))
    if manifest.format > _FORMAT:
        raise BadBackup(name, "was made by a newer release: update Voice Games first")
    # Safari unpacks a download, and zipping that again puts everything in a folder.
    folder, files = manifest_path.removesuffix(_MANIFEST), dict[str, bytes]()
    for path in (each for each in paths if each != manifest_path):
        if not can_hold(place := path.removeprefix(folder)) or place in files:
            raise BadBackup(name, f"has {path[:80]} in it, which no backup has: try another copy")
        files[place] = archive.read(path)
    return Backup(files, manifest.faulty)


def _foreign(name: str) -> BadBackup:
    return BadBackup(name, "isn't a Voice Games backup: choose the zip that Voice Games made")
