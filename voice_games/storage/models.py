"""Downloads, verifies and installs models. A model's folder is never left half filled."""

import hashlib
import os
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import tomlkit

from voice_games.core.errors import ServerBusy, VoiceGamesError, reason
from voice_games.resources import shipped

# How long a failed download counts as recent, so that play doesn't wait on it at every start.
_RETRY_AFTER_SECONDS = 24 * 3600
_MAX_UNPACKED_BYTES = 2 * 1024**3
_STAGING_PREFIX = ".new-"
# A younger staging folder may belong to a download that is still running.
_ABANDONED_AFTER_SECONDS = 24 * 3600

# A function that raises VoiceGamesError unless the folder holds a usable model.
Check = Callable[[Path], None]


@dataclass(frozen=True)
class Download:
    name: str
    sha256: str
    urls: list[str]


@dataclass(frozen=True)
class Model:
    name: str
    licence: str
    # The environment variable that can point to the user's own copy of the model.
    variable: str
    files: list[Download]
    # The checksum of the unpacked folder, for a model that is downloaded as a zip.
    folder_sha256: str = ""

    @property
    def chosen(self) -> Path | None:
        """The path of the user's own copy, if the environment variable gives one."""
        path = os.environ.get(self.variable)
        return Path(path).expanduser().absolute() if path else None


def manifest() -> dict[str, Model]:
    entries = tomlkit.loads((shipped("models") / "manifest.toml").read_text("utf-8")).unwrap()
    return {
        kind: Model(**{**entry, "files": [Download(**file) for file in entry["files"]]})
        for kind, entry in entries.items()
    }


@dataclass(frozen=True)
class ModelStore:
    """The folder of installed models."""

    folder: Path
    # Whether to show progress as whole lines, which a screen reader can follow, instead of a bar.
    plain: bool = False
    # Seconds to wait for a busy server. The default is short, since children are waiting to play.
    patience: float = 15

    def path(self, model: Model) -> Path:
        return self.folder / model.name

    def in_use(self, model: Model) -> Path:
        """Returns the path of the user's own copy of the model, or else of the installed copy."""
        return model.chosen or self.path(model)

    def intact(self, model: Model) -> bool:
        """Whether every file matches its checksum. Don't use this on a model that came as a zip."""
        for download in model.files:
            with (self.path(model) / download.name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != download.sha256:
                    return False
        return True

    def failed_lately(self, model: Model) -> bool:
        try:
            return abs(time.time() - self._marker(model).stat().st_mtime) < _RETRY_AFTER_SECONDS
        except OSError:
            return False

    def download(self, model: Model, check: Check) -> None:
        try:
            with self._staging(model, check) as staging:
                for file in model.files:
                    path = self._fetch(file, staging)
                    if path.suffix == ".zip":
                        _unpack(path, staging)
                        path.unlink()
        except ServerBusy:
            raise
        except VoiceGamesError:
            with suppress(OSError):
                self._marker(model).touch()
            raise

    def install(self, model: Model, source: Path, check: Check) -> None:
        """Installs a model from a folder or zip that the user already has."""
        with self._staging(model, check) as staging:
            if source.is_dir():
                check(_inner_folder(source))
                shutil.copytree(source, staging, dirs_exist_ok=True)
            else:
                _unpack(source, staging)

    @contextmanager
    def _staging(self, model: Model, check: Check) -> Iterator[Path]:
        """Yields a temporary folder to fill, then checks it and renames it into place."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._clear_abandoned()
            with tempfile.TemporaryDirectory(dir=self.folder, prefix=_STAGING_PREFIX) as scratch:
                staging = Path(scratch) / "model"
                staging.mkdir()
                yield staging
                check(_inner_folder(staging))
                with suppress(FileNotFoundError):
                    self.path(model).rename(Path(scratch) / "old")
                _inner_folder(staging).rename(self.path(model))
            self._marker(model).unlink(missing_ok=True)
        except OSError as error:
            fix = f"check that {self.folder} has room and can be written"
            raise VoiceGamesError(f"can't install {model.name} ({reason(error)}): {fix}") from None

    def _clear_abandoned(self) -> None:
        """Deletes old staging folders, which a power cut during a download leaves behind."""
        for scratch in self.folder.glob(f"{_STAGING_PREFIX}*"):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(scratch, ignore_errors=True)

    def _fetch(self, file: Download, folder: Path) -> Path:
        # Imported here, so that a start with nothing to download needn't load requests.
        from voice_games.storage.downloading import fetch

        # The partial file is kept outside the staging folder, so that a later try can resume it.
        part = self.folder / f".{file.sha256[:16]}.part"
        fetch(file.name, file.urls, file.sha256, part, self.plain, self.patience)
        return part.replace(folder / file.name)

    def _marker(self, model: Model) -> Path:
        """Returns the path of the file whose modification time records the last failed download."""
        return self.folder / f".{model.name}.unreachable"


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > _MAX_UNPACKED_BYTES:
                raise VoiceGamesError(f"{archive} unpacks to over 2 GB: use a small Vosk model")
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, FileNotFoundError, RuntimeError) as error:
        fix = "give a Vosk model's folder, or its zip as downloaded"
        raise VoiceGamesError(f"can't unpack {archive} ({reason(error)}): {fix}") from None


def _inner_folder(folder: Path) -> Path:
    """Descends through single wrapping folders, since a zip usually puts its files in one."""
    entries = [entry for entry in folder.iterdir() if not entry.name.startswith((".", "__MACOSX"))]
    return _inner_folder(entries[0]) if len(entries) == 1 and entries[0].is_dir() else folder
