"""Reads and changes the settings file, keeping a parent's comments."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from voice_games.core.errors import VoiceGamesError, WrongUsage
from voice_games.core.party import check_names, name_key
from voice_games.household.limits.last_good import LastGoodLimits
from voice_games.household.limits.settings import TimeLimits
from voice_games.household.settings.checking import Checked, Mistake, at_odds, check
from voice_games.household.settings.declarations import (
    PLAYER_NAME,
    Player,
    Settings,
    cautious_values,
    protective,
)
from voice_games.household.settings.statements import SettingsText, Table, find, put
from voice_games.household.settings.template import template
from voice_games.household.validation import first_problem, tidy
from voice_games.storage.files import FileProblem, Wiped, locked, read_edited, stamp_of
from voice_games.storage.home import Home
from voice_games.storage.writing import write_atomically

# Bounds on the work of parsing a file that is huge or deeply nested.
_MOST_BRACKETS = 200
_MOST_STATEMENTS = 500
_MOST_MISTAKES_TOLD = 5
_LOCK_SECONDS = 10


@dataclass(frozen=True)
class PlayerEdit:
    # The player's name in the file, or empty for a new player.
    was: str
    values: Mapping[str, Any]
    remove: bool = False


class Loaded(NamedTuple):
    settings: Settings
    problems: list[FileProblem]
    # The keys of limits that the file no longer gives, and that come from the last good copy.
    held: tuple[str, ...]

    @property
    def complaints(self) -> tuple[str, ...]:
        return *map(str, self.problems), *self.warnings()

    def warnings(self) -> Iterator[str]:
        for key in self.held:
            lifted = getattr(Settings(), key) or "off"
            yield (
                f"the settings don't give {key}, so {getattr(self.settings, key)} holds from "
                f"memory: to lift it, run `voice-games settings {key} {lifted}`"
            )
        yield from (fault for _, fault in at_odds(self.settings))


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    last_good: LastGoodLimits

    @classmethod
    def of(cls, home: Home) -> "SettingsFile":
        return cls(home.settings, LastGoodLimits(home.last_good_limits))

    def load(self) -> Loaded:
        """Returns usable settings, however bad the file is, and updates the last good copy."""
        loaded, checked = self._read()
        if self.last_good.would_change(checked):
            with suppress(VoiceGamesError), self._locked():
                loaded, checked = self._read()
                self.last_good.keep(checked)
        return loaded

    def change(self, values: Mapping[str, Any], player: str | None = None) -> None:
        """Writes a parent's change, if the file then has no mistakes, or fewer than before."""
        if player is None:
            self.change_many(values, ())
        else:
            self.change_many({}, [PlayerEdit(player, values)])

    def mistakes_in(
        self, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> dict[str, str]:
        """Returns a change's mistakes by key, or by index and key for a player: "0.name"."""
        edited = {name_key(each.was) for each in players}
        names = [p.name for p in self.load().settings.players if name_key(p.name) not in edited]
        fields: list[tuple[str, str, Any, str | None]] = [
            (k, k, v, None) for k, v in values.items()
        ]
        mistakes = {}
        for n, each in enumerate(players):
            own = {"name": each.was, **each.values} if not each.remove else {}
            fields += [(f"{n}.{key}", key, value, each.was) for key, value in own.items()]
        for place, key, value, player in fields:
            try:
                checked = _checked({key: value}, player)
                if key == "name":
                    check_names([*names, checked[key]])
                    names.append(checked[key])
            except (WrongUsage, ValueError) as error:
                mistakes[place] = str(error)
        return mistakes

    def change_many(self, values: Mapping[str, Any], players: Sequence[PlayerEdit]) -> None:
        with self._locked():
            self._change(self._to_edit(), values, players)

    def _change(
        self, text: SettingsText, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> None:
        before = self._checked(text).mistakes
        if (last := text.unfinished) and last.key in values:
            text.unfinished = None
        for key, value in _checked(values, None).items():
            put(text.host, key, value)
        # Every player's table is found before any is changed, since two players may swap names.
        names = [name_key(tidy(each.was)) for each in players if each.was]
        if len(set(names)) < len(names):
            raise WrongUsage("a player is changed twice: give each player once")
        tables = [_table_of(tidy(each.was), text) if each.was else None for each in players]
        for each, table in zip(players, tables, strict=True):
            if not each.remove:
                table = table or text.add_player()
                for key, value in _checked(each.values, each.was).items():
                    put(table, key, value)
            elif table:
                text.remove_player(table)
        after = self._checked(replace(SettingsText.parse(text.dumps()), unfinished=text.unfinished))
        if new := [m for m in after.mistakes if m.message not in {each.message for each in before}]:
            raise WrongUsage(new[0].message)
        # Writing would finish a line that was cut short, and make it pass for the parent's.
        if cut := [each for each in after.mistakes if each.is_cut_short]:
            raise self._problem(cut[0])
        if after.mistakes and len(after.mistakes) >= len(before):
            unsaved = f"{before[0].message}. Nothing is changed until that is mended"
            raise FileProblem(self.path, before[0].line, unsaved)
        write_atomically(self.path, text.dumps())
        self.last_good.keep(after)

    def remember(self, values: Mapping[str, Any], players: Sequence[PlayerEdit] = ()) -> None:
        """Writes the host's own change, such as a spoken choice, despite other wrong values."""
        with self._locked():
            text = self._text() if not _is_absent(self.path) else self._template()
            if blocking := [each for each in self._checked(text).mistakes if each.blocks_writing]:
                raise self._problem(blocking[0])
            for key, value in values.items():
                put(text.host, key, value)
            for each in players:
                for key, value in each.values.items():
                    put(_table_of(each.was, text), key, value)
            write_atomically(self.path, text.dumps())

    def create(self) -> None:
        with self._locked():
            if _is_absent(self.path):
                write_atomically(self.path, self._template().dumps())

    def stamp(self) -> object:
        """Returns a value that changes whenever the file or the last good copy does."""
        return stamp_of(self.path), stamp_of(self.last_good.path)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Locks the file, which both `voice-games settings` and a running host write."""
        try:
            with locked(self.last_good.path.with_name(".settings.lock"), _LOCK_SECONDS):
                yield
        except TimeoutError:
            raise VoiceGamesError(f"another program is writing {self.path}: try again") from None

    def _read(self) -> tuple[Loaded, Checked]:
        """Returns the settings to use, and the checked file from which they were made."""
        last_good, copy_is_whole = self.last_good.load()
        try:
            checked = check(self._text(), last_good)
            problems = [self._problem(each) for each in checked.mistakes[:_MOST_MISTAKES_TOLD]]
        except FileProblem as problem:
            # A cautious time limit is only for a parent who has plainly tried to set one.
            unsure = set(protective()) - set(TimeLimits.model_fields)
            checked, problems = Checked(spoiled=unsure), [problem]
        if not copy_is_whole and (problems or not checked.values):
            # The damaged copy shows that limits were set, but not which, so all are cautious.
            checked.spoiled |= set(protective()) - set(checked.values)
            last_good.values = cautious_values() | last_good.values
        settings = checked.settings(last_good.values)
        given = Settings.model_validate(checked.values)
        held = (
            key
            for key, value in last_good.values.items()
            if getattr(given, key) != getattr(settings, key) == value
            if key != "morning" or settings.bedtime or settings.daily_minutes
        )
        return Loaded(settings, problems, tuple(held)), checked

    def _checked(self, text: SettingsText) -> Checked:
        return check(text, self.last_good.load()[0])

    def _to_edit(self) -> SettingsText:
        """Returns the file's text, or a new file's if it is absent or a power cut has wiped it."""
        with suppress(Wiped):
            if not _is_absent(self.path):
                return self._text()
        return self._template()

    def _template(self) -> SettingsText:
        """Returns a new file's text with the limits in force, since defaults would lift them."""
        return SettingsText.parse(template(self._read()[0].settings))

    def _text(self) -> SettingsText:
        text = "" if _is_absent(self.path) else read_edited(self.path)
        lines = [line for line in map(str.strip, text.split("\n")) if line[:1] not in "#"]
        keys = (line.partition("=")[0] for line in lines)
        depth = sum(line.count("[") + line.count("{") for line in lines)
        if depth > _MOST_BRACKETS or any(key.count(".") > _MOST_BRACKETS // 10 for key in keys):
            fix = "write one `key = value` a line"
            raise FileProblem(self.path, None, f"is nested too deeply: {fix}")
        if len(lines) > _MOST_STATEMENTS:
            raise FileProblem(self.path, None, f"has over {_MOST_STATEMENTS} lines: shorten it")
        return SettingsText.parse(text)

    def _problem(self, mistake: Mistake) -> FileProblem:
        return FileProblem(self.path, mistake.line, mistake.message)


def _is_absent(path: Path) -> bool:
    """Whether the file is surely absent. A broken link or a closed folder may hide a limit."""
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _table_of(player: str, text: SettingsText) -> Table:
    """Returns the named player's table, adding it if the file has none."""
    for table in text.players:
        if (name := find(table, "name")) and name_key(str(tidy(name.value))) == name_key(player):
            return table
    table = text.add_player()
    put(table, "name", player)
    return table


def _checked(values: Mapping[str, Any], player: str | None) -> dict[str, Any]:
    """Returns the values parsed as settings, or as a player's if `player` is not None.

    Raises WrongUsage at the first mistake.
    """
    try:
        model = Settings if player is None else Player
        valid = model.model_validate({**({} if player is None else PLAYER_NAME), **values})
    except ValidationError as error:
        raise WrongUsage(first_problem(error)[1]) from None
    return {key: getattr(valid, key) for key in values}
