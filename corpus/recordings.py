"""The public recordings, split into a half for fitting and a half for reporting.

The halves share no named speaker, house or stretch of noise. Clips with no named speaker, such as
the television's talk, alternate between the halves.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal
from zlib import crc32

import numpy as np

from corpus import acoustics
from corpus.speakers import samples_of
from corpus.world import rows

_REPORTED_HOUSES = ("arroyo", "ranch")


@dataclass(frozen=True)
class Recording:
    name: str
    text: str
    speaker: str
    samples: np.ndarray


@dataclass(frozen=True)
class Recordings:
    folder: Path
    half: Literal["fit", "report"]

    def clips(self, name):
        return [
            Recording(
                row["file"],
                row["text"],
                # A clip with no speaker counts as its own speaker, so cross-validation can split
                # them.
                row["file"] if row["speaker"] == "-" else row["speaker"],
                samples_of(self.folder / name / row["file"]),
            )
            for number, row in enumerate(rows(self.folder / name / "manifest.tsv"))
            if self._ours(number if row["speaker"] == "-" else crc32(row["speaker"].encode()) >> 3)
        ]

    @cached_property
    def child_words(self):
        """Every single word that was cut from a child's sentence."""
        return [
            clip for each in sorted(self.folder.glob("child_*")) for clip in self.clips(each.name)
        ]

    @cached_property
    def rooms(self):
        return [
            samples_of(path)
            for path in sorted((self.folder / "rooms").glob("*.flac"))
            if self._ours(path.name.startswith(_REPORTED_HOUSES))
        ]

    @cached_property
    def household_noises(self):
        return [self._noise("doing_the_dishes"), self._noise("dude_miaowing")]

    @cached_property
    def babble(self):
        return self._noise("babble5")

    @cached_property
    def television(self):
        return acoustics.without_pauses(each.samples for each in self.clips("talk"))

    def _noise(self, name):
        halves = np.array_split(samples_of(self.folder / "noise" / f"{name}.flac"), 2)
        return halves[self.half == "report"]

    def _ours(self, number):
        """Whether `number` falls in this half: even for fitting, and odd for reporting."""
        return number % 2 == (self.half == "report")
