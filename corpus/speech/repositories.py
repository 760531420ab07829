"""Reads files out of a public git repository at a pinned commit, with no work tree."""

import subprocess
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import click
import soundfile
import soxr

from corpus.assets import ROOT
from corpus.speakers import RATE

_DOWNLOADS = ROOT / ".cache" / "sources"


@dataclass(frozen=True)
class Repository:
    folder: Path
    commit: str

    @classmethod
    def find(cls, url, commit, copies):
        """Uses a clone that has the commit, up to two levels under `copies`, or else fetches it."""
        downloaded = _DOWNLOADS / commit
        clones = [copies, *copies.glob("*/"), *copies.glob("*/*/")] if copies else []
        for folder in filter(Path.is_dir, (*clones, downloaded)):
            if not _git(folder, "cat-file", "-e", commit).returncode:
                return cls(folder, commit)
        downloaded.mkdir(parents=True, exist_ok=True)
        _git(downloaded, "init", "--bare")
        click.echo(f"Fetching {url}")
        if _git(downloaded, "fetch", "--depth", "1", url, commit).returncode:
            fix = "check the network, or clone it elsewhere and give that folder as --copies"
            raise click.ClickException(f"can't fetch {commit[:12]} from {url}: {fix}")
        return cls(downloaded, commit)

    def paths(self):
        listed = _git(self.folder, "ls-tree", "-r", "-z", "--name-only", "--full-tree", self.commit)
        return [Path(name) for name in listed.stdout.decode().split("\0") if name]

    def read(self, path):
        shown = _git(self.folder, "show", f"{self.commit}:{Path(path).as_posix()}")
        if shown.returncode:
            raise click.ClickException(f"{self.folder} lacks {path}: clone the whole repository")
        return shown.stdout

    def sound(self, path):
        """Reads an audio file's first channel, at 16 kHz."""
        samples, rate = soundfile.read(BytesIO(self.read(path)), dtype="float32", always_2d=True)
        return soxr.resample(samples[:, 0], rate, RATE)


def _git(folder, *arguments):
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True)
