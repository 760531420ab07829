"""Saved games: one JSON snapshot for each game, with its undo history and its theme."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from voice_games.core.game import Match, Registry, save_slot
from voice_games.core.line import Line, Lines
from voice_games.core.party import Party, check_names
from voice_games.storage import migrations
from voice_games.storage.formats import Data, VersionedFiles

FORMAT = len(migrations.SAVES) + 1


@dataclass(frozen=True)
class Found:
    """The saves on the disk: each slot's game, the games they replaced, and any lines to say."""

    latest_first: tuple[Match, ...]
    replaced: tuple[Match, ...]
    reports: Lines


@dataclass(frozen=True)
class _Save:
    match: Match
    path: Path
    # The sort key: sequence number, then modification time. The sequence comes first, since a Pi
    # with no battery forgets the time. The time orders saves from format 1, which has no sequence.
    order: tuple[int, int]


class Saves:
    """The folder of saved games. Each game has a slot, and another for play with the real box."""

    def __init__(self, folder: Path, games: Registry, rehearse: Callable[[Match], None]) -> None:
        """`rehearse` tests each saved game, and raises an exception if it can't be played."""
        self._folder, self._games, self._rehearse = folder, games, rehearse
        self._files = VersionedFiles("save", migrations.SAVES, self._validated)
        self._replaced: list[tuple[Match, Path]] = []
        self._sequence = 0

    def load_all(self) -> Found:
        """Reads every save, and recovers any set-aside saves that now open.

        If a slot has several different games, the latest is kept and the rest become replaced
        games.
        """
        self._files.reports.clear()
        slots = [save_slot(game, boxed) for game in self._games for boxed in (False, True)]
        saves = self._read(path for slot in slots for path in self._places(slot))
        kept = self._read(self._replaced_files())
        self._sequence = max((each.order[0] for each in saves + kept), default=0)
        self._replaced = [(each.match, each.path) for each in kept]
        with suppress(OSError):
            self._recover(slots, saves, kept)
        latest: dict[str, Match] = {}
        for each in saves:
            latest.setdefault(each.match.slot, each.match)
        replaced = [
            each.match for each in saves + kept if each.match != latest.get(each.match.slot)
        ]
        with suppress(OSError):
            self.keep_replaced(tuple(replaced))
            self.discard_replaced(but_for=tuple(replaced))
        distinct = (match for n, match in enumerate(replaced) if match not in replaced[:n])
        return Found(tuple(latest.values()), tuple(distinct), tuple(self._files.reports))

    def save(self, match: Match) -> None:
        """Writes a game to its slot. Raises OSError if that fails, as does `keep_replaced`."""
        usual, spare = self._places(match.slot)
        if usual in self._files.left_alone:
            self._write(spare, match)
        else:
            self._write(usual, match)
            with suppress(OSError):
                self._files.remove(spare)

    def rewrite(self, change: Callable[[Match], Match | None]) -> None:
        """Applies `change` to every save that opens, and deletes a save for which it gives None."""
        for path in sorted(self._folder.rglob("*.json")):
            if (save := self._files.peek(path)) and (match := change(save.match)) != save.match:
                # `_write` adds one, so the save keeps its place in the order.
                self._sequence = save.order[0] - 1
                if match:
                    self._write(path, match)
                else:
                    path.unlink()

    def all(self) -> list[Match]:
        """Returns every save that opens, including the spare, replaced and set-aside ones."""
        saves = map(self._files.peek, self._folder.rglob("*.json"))
        return [save.match for save in saves if save]

    def fault_in(self, path: Path) -> str:
        return self._files.fault_in(path)

    def discard(self, match: Match) -> None:
        for path in self._places(match.slot):
            self._files.remove(path)

    def keep_replaced(self, latest_first: tuple[Match, ...]) -> None:
        """Stores games that a new game has displaced from their slots, so they can be resumed."""
        for match in reversed(latest_first):
            if all(match != kept for kept, _ in self._replaced):
                path = self._folder / "replaced" / f"{match.slot}.{self._sequence + 1}.json"
                self._write(path, match)
                self._replaced.append((match, path))

    def discard_replaced(self, but_for: tuple[Match, ...]) -> None:
        for match, path in list(self._replaced):
            if match not in but_for:
                self._files.remove(path)
                self._replaced.remove((match, path))

    def _recover(self, slots: list[str], saves: list[_Save], kept: list[_Save]) -> None:
        """Brings back set-aside saves that now open, as replaced games if their slots are taken."""
        places = [path for slot in slots for path in self._places(slot)]
        places += (self._folder / "replaced" / f"{slot}.*.json" for slot in slots)
        for path, save in (each for p in places for each in self._files.read_set_aside(p).items()):
            taken = path.parent.name == "replaced" or any(
                each.match.slot == save.match.slot for each in saves
            )
            if taken:
                self.keep_replaced((save.match,))
                kept.insert(0, save)
            else:
                self.save(save.match)
                saves.append(save)
            path.unlink()
            self._files.reports.append(Line(f"trouble.save_{'kept' if taken else 'back'}"))

    def _places(self, slot: str) -> tuple[Path, Path]:
        """Returns a slot's usual path, and a spare for when the usual file must be left alone."""
        return self._folder / f"{slot}.json", self._folder / "spare" / f"{slot}.json"

    def _replaced_files(self) -> list[Path]:
        with suppress(OSError):
            paths = (self._folder / "replaced").iterdir()
            return [path for path in paths if re.fullmatch(r"[\w-]+\.\d+\.json", path.name)]
        return []

    def _read(self, paths: Iterable[Path]) -> list[_Save]:
        found = filter(None, map(self._files.read, paths))
        return sorted(found, key=lambda each: each.order, reverse=True)

    def _write(self, path: Path, match: Match) -> None:
        states = _adapter(self._games[match.game].form(match.boxed).state_type)
        self._sequence += 1
        snapshot = {
            "sequence": self._sequence,
            "game": match.game,
            "boxed": match.boxed,
            "state": states.dump_python(match.state, mode="json"),
            "history": [states.dump_python(state, mode="json") for state in match.history],
            "party": _adapter(Party).dump_python(match.party, mode="json"),
        }
        self._files.write(path, snapshot)

    def _validated(self, snapshot: Data, path: Path) -> _Save:
        boxed = _adapter(bool).validate_python(snapshot["boxed"])
        form = self._games[snapshot["game"]].form(boxed)
        states = _adapter(form.state_type)
        match = Match(
            snapshot["game"],
            boxed,
            _adapter(Party).validate_python(snapshot["party"]),
            states.validate_python(snapshot["state"]),
            tuple(map(states.validate_python, snapshot["history"])),
        )
        seats = match.party.seats
        if match.slot != path.name.split(".")[0] or len(seats) not in form.seat_counts:
            raise ValueError("it is another game's, or has the wrong number of players")
        if len({seat.id for seat in seats if seat.id}) < len(seats):
            raise ValueError("its players' ids are missing or repeated")
        check_names([seat.name for seat in seats])
        self._rehearse(match)
        return _Save(match, path, (int(snapshot["sequence"]), path.stat().st_mtime_ns))


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
