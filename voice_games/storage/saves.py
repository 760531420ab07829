"""Saved games: one JSON snapshot for each game, with its undo history and its theme."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from voice_games.core.game import Match, Registry, save_slot
from voice_games.core.line import Line, Lines
from voice_games.core.party import Party, check_names
from voice_games.storage.files import write_atomically

FORMAT = 1
_MAX_BYTES = 4 * 1024 * 1024


class Saves:
    def __init__(self, folder: Path, games: Registry) -> None:
        self._folder = folder
        self._games = games
        # Unreadable, and couldn't be moved out of the way either.
        self._untouchable: set[Path] = set()

    def load_all(self) -> tuple[tuple[Match, ...], Lines]:
        """The saved games, the latest first, and a report on any that couldn't be read."""
        found, reports = [], []
        for slot in (save_slot(game, boxed) for game in self._games for boxed in (False, True)):
            path = self._path(slot)
            try:
                found.append((path.stat().st_mtime_ns, self._read(path)))
            except (FileNotFoundError, NotADirectoryError):
                continue
            # A damaged file can break in any way at all once the rules look at it.
            except Exception:
                reports.append(self._set_aside(path))
        found.sort(key=lambda entry: -entry[0])
        return tuple(match for _, match in found), tuple(reports)

    def save(self, match: Match) -> None:
        """Raises OSError if the disk won't take it."""
        if self._path(match.slot) in self._untouchable:
            raise OSError("an unreadable save is in the way")
        states = _adapter(self._games[match.game].form(match.boxed).state_type)
        snapshot = {
            "format": FORMAT,
            "game": match.game,
            "boxed": match.boxed,
            "state": states.dump_python(match.state, mode="json"),
            "history": [states.dump_python(state, mode="json") for state in match.history],
            "party": _adapter(Party).dump_python(match.party, mode="json"),
        }
        write_atomically(self._path(match.slot), json.dumps(snapshot))

    def discard(self, match: Match) -> None:
        if self._path(match.slot) not in self._untouchable:
            self._path(match.slot).unlink(missing_ok=True)

    def _path(self, slot: str) -> Path:
        return self._folder / f"{slot}.json"

    def _read(self, path: Path) -> Match:
        with path.open("rb") as file:
            snapshot = json.loads(file.read(_MAX_BYTES))
        form = self._games[snapshot["game"]].form(snapshot["boxed"])
        states = _adapter(form.state_type)
        match = Match(
            snapshot["game"],
            snapshot["boxed"],
            _adapter(Party).validate_python(snapshot["party"]),
            states.validate_python(snapshot["state"]),
            tuple(map(states.validate_python, snapshot["history"])),
        )
        seats = match.party.seats
        if (
            snapshot["format"] != FORMAT
            or match.slot != path.stem
            or len(seats) not in form.seat_counts
        ):
            raise ValueError("not a save that this version wrote")
        check_names([seat.name for seat in seats])
        game = form(match.party)
        for state in (match.state, *match.history):
            game.public_view(state)
            game.recap(state)
            game.question(state) if game.winners(state) is None else game.ending(state)
        return match

    def _set_aside(self, path: Path) -> Line:
        number = 1
        while (aside := path.with_name(f"{path.stem}.unreadable-{number}.json")).exists():
            number += 1
        try:
            path.rename(aside)
        except OSError:
            self._untouchable.add(path)
            return Line("trouble.save_unreadable", {"name": path.name})
        return Line("trouble.save_set_aside", {"name": aside.name})


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
