"""What a parent has just set, left for whoever holds the host's files.

Setting a value to what it was changes no file, and yet overrules what was said aloud since.
"""

import os
import re
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.household.limits.time_used_file import TimeUsedFile
from voice_games.household.players.profile_file import ProfileFile
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles
from voice_games.storage.home import Home


@dataclass(frozen=True)
class Note:
    key: str
    # Whose it is, by the name that they had, and the one that they have now.
    was: str = ""
    player: str = ""

    @property
    def lifts_what_was_said(self) -> bool:
        return self.key == "play_minutes"


class Notes:
    def __init__(self, home: Home) -> None:
        self._home, self._files = home, VersionedFiles("note", migrations.NOTES, _validated)

    def leave(self, note: Note) -> None:
        self._files.write(self._home.notes / f"{time.time_ns()}-{os.getpid()}.json", asdict(note))

    def take(self) -> list[Note]:
        """Only for whoever has claimed the home."""
        notes = []
        with suppress(OSError):
            for path in sorted(self._home.notes.iterdir()):
                if re.fullmatch(r"\d+-\d+\.json", path.name) and path not in self._files.left_alone:
                    note = self._files.read(path)
                    self._files.remove(path)
                    notes += [note] if note else []
        return notes

    def settle(self) -> None:
        """Carries them out on the files, while no game is being played from those."""
        for note in self.take():
            if note.player:
                ProfileFile(self._home.profiles).overrule(note.was, note.player, note.key)
            if note.lifts_what_was_said:
                TimeUsedFile(self._home.time_used).lift_what_was_said()


def _validated(data: Data, path: Path) -> Note:
    return TypeAdapter(Note).validate_python(data)
