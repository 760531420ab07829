"""Writes files so that a power cut or a full disk does as little harm as possible."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

# Replacing a file is retried, since Windows refuses while a reader or virus scanner has it open.
_SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


class PartlyWritten(OSError):
    """`write_together` failed after it had replaced some of its files."""


def write_atomically(path: Path, text: str) -> None:
    """Replaces a file, so that a power cut leaves either the old text or the new.

    An existing file keeps its mode. A new file may hold a child's name, so it is owner-only, except
    on Windows, where it inherits its folder's permissions.
    """
    write_together({path: text.encode()})


def write_together(files: Mapping[Path, bytes], deleting: Iterable[Path] = ()) -> None:
    """Replaces several files, writing a draft of each first so that a full disk changes none.

    Each replacement is atomic, but the set isn't. The paths in `deleting` are deleted after the
    first file is in place, since that file may be their backup. They are deleted before the other
    files are replaced, since some disks treat "Ours.yaml" and "ours.yaml" as one file.
    """
    contents = {path.resolve(): content for path, content in files.items()}
    drafts, changed = {path: path.with_name(f".{path.name}.new") for path in contents}, False
    try:
        for path, draft in drafts.items():
            _write_draft(draft, contents[path], like=path)
        for path, draft in drafts.items():
            _replace(path, draft)
            unwanted, changed = () if changed else deleting, True
            for each in unwanted:
                each.unlink(missing_ok=True)
    except OSError as error:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        if changed:
            raise PartlyWritten(*error.args) from error
        raise


def write_in_place(path: Path, text: str) -> None:
    """Overwrites a file, which needs no free space if the length is unchanged.

    A power cut may leave the file partly written.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
        file.write(text.encode())
        file.truncate()
        file.flush()
        _send_to_the_disk(file.fileno())


def _write_draft(draft: Path, content: bytes, like: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    draft.touch(0o600)
    with draft.open("wb") as file:
        with suppress(OSError):
            shutil.copymode(like, draft)
        file.write(content)
        file.flush()
        _send_to_the_disk(file.fileno())


def _replace(path: Path, draft: Path) -> None:
    for pause in _SECONDS_BETWEEN_TRIES:
        with suppress(PermissionError):
            draft.replace(path)
            break
        time.sleep(pause)
    else:
        draft.replace(path)
    # The rename itself must reach the disk. Windows can't open a folder, and needn't.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _send_to_the_disk(folder)
        finally:
            os.close(folder)


def _send_to_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's own cache. A network share may refuse F_FULLFSYNC.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
