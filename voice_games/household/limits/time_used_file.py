"""The record of the time used. It is written twice, so that damage to one file gives no time."""

from dataclasses import fields, replace
from pathlib import Path

from pydantic import TypeAdapter

from voice_games.household.limits.time_used import TimeUsed
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles

_LONGEST_SECONDS = 10**9


class TimeUsedFile:
    def __init__(self, path: Path) -> None:
        self._paths = path, path.with_stem(f"{path.stem}-copy")
        self._files = VersionedFiles("time_used", migrations.TIME_USED, _validated)

    def load(self) -> tuple[TimeUsed | None, bool]:
        """The record, and whether there was one that is now lost."""
        used = next(filter(None, map(self._files.read, self._paths)), None)
        return used, used is None and len(self._files.reports) > len(self._files.left_alone)

    def save(self, used: TimeUsed) -> None:
        for path in self._paths:
            self._files.write(path, {**vars(used), "until": used.until.isoformat()})

    def lift_what_was_said(self) -> None:
        if used := next(filter(None, map(self._files.peek, self._paths)), None):
            self.save(replace(used, timer=None, games=None))


def _validated(data: Data, path: Path) -> TimeUsed:
    used = TypeAdapter(TimeUsed).validate_python(
        {each.name: data[each.name] for each in fields(TimeUsed)}
    )
    amounts = used.sitting, used.day, abs(used.timer or 0), used.games or 0
    if used.until.tzinfo or not all(0 <= each < _LONGEST_SECONDS for each in amounts):
        raise ValueError("its times are impossible")
    return used
