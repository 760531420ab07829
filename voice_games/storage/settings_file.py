"""Reads and changes the settings file, keeping a parent's comments."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from voice_games.core.errors import WrongUsage
from voice_games.core.party import check_names, name_key
from voice_games.resources import shipped
from voice_games.storage.files import FileProblem, read_edited, write_atomically
from voice_games.storage.settings import CAUTIOUS, PLAYER_NAME, TIME_LIMITS, Player, Settings
from voice_games.storage.settings_check import Checked, Mistake, check
from voice_games.storage.settings_text import SettingsText, Table, find, put
from voice_games.storage.validation import first_problem, tidy

_MOST_BRACKETS = 200
_MOST_STATEMENTS = 500
_MOST_MISTAKES_TOLD = 5


@dataclass(frozen=True)
class PlayerEdit:
    # The name that they have in the file, or empty if they are new.
    was: str
    values: Mapping[str, Any]
    remove: bool = False


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    # Where the protective values are copied, for when the file can't give them.
    last_good: Path | None = None

    def load(self) -> tuple[Settings, list[FileProblem]]:
        """Always gives settings to run on."""
        last_good = self._last_good()
        try:
            checked = check(self._text())
        except FileProblem as problem:
            lost = {key for key in CAUTIOUS if key in last_good or key not in TIME_LIMITS}
            return Checked(spoiled=lost).settings(last_good), [problem]
        settings = checked.settings(last_good)
        self._keep_as_last_good(settings, checked, last_good)
        return settings, [self._problem(each) for each in checked.mistakes[:_MOST_MISTAKES_TOLD]]

    def change(self, values: Mapping[str, Any], player: str | None = None) -> None:
        """For a parent. Writes only a file that has no mistakes, or fewer than it had."""
        if player is None:
            self.change_many(values, ())
        else:
            self.change_many({}, [PlayerEdit(player, values)])

    def mistakes_in(
        self, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> dict[str, str]:
        """By key, or for a player by their place in `players` and the key, as in "0.name"."""
        edited = {name_key(each.was) for each in players}
        names = [p.name for p in self.load()[0].players if name_key(p.name) not in edited]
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
        text = self._text()
        before = check(text).mistakes
        for key, value in _checked(values, None).items():
            put(text.host, key, value)
        # All are found first, since two players may swap names.
        tables = [_table_of(tidy(each.was), text) if each.was else None for each in players]
        for each, table in zip(players, tables, strict=True):
            if not each.remove:
                table = table or text.add_player()
                for key, value in _checked(each.values, each.was).items():
                    put(table, key, value)
            elif table:
                text.remove_player(table)
        after = check(SettingsText.parse(text.dumps())).mistakes
        if new := [m for m in after if m.message not in {each.message for each in before}]:
            raise WrongUsage(new[0].message)
        if after and len(after) >= len(before):
            raise self._problem(before[0])
        write_atomically(self.path, text.dumps())

    def remember(self, values: Mapping[str, Any]) -> None:
        """For a change by voice, which a wrong value elsewhere doesn't hold up."""
        text = self._text()
        if blocking := [each for each in check(text).mistakes if each.blocks_writing]:
            raise self._problem(blocking[0])
        for key, value in values.items():
            put(text.host, key, value)
        write_atomically(self.path, text.dumps())

    def create(self) -> None:
        if not self.path.exists():
            write_atomically(self.path, self._text().dumps())

    def _text(self) -> SettingsText:
        """The commented template, if there is no file yet."""
        template = shipped("prompts") / "settings.toml"
        text = read_edited(template if _is_absent(self.path) else self.path)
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

    def _last_good(self) -> dict[str, Any]:
        with suppress(FileProblem):
            if self.last_good:
                return check(SettingsText.parse(read_edited(self.last_good))).values
        return {}

    def _keep_as_last_good(self, settings: Settings, checked: Checked, was: dict[str, Any]) -> None:
        """No limit at all isn't kept: a slip in a first limit must give the cautious one."""
        good = {key: was[key] for key in CAUTIOUS if key in was and checked.mistakes}
        for key in set(CAUTIOUS).intersection(checked.values) - checked.spoiled:
            good[key] = getattr(settings, key)
        good = {key: value for key, value in good.items() if value != getattr(Settings(), key)}
        if self.last_good and good != was:
            with suppress(OSError):
                write_atomically(self.last_good, tomlkit.dumps(good))


def _is_absent(path: Path) -> bool:
    """A link to a missing file, or a folder that can't be entered, may well hide a limit."""
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _table_of(player: str, text: SettingsText) -> Table:
    for table in text.players:
        if (name := find(table, "name")) and name_key(str(tidy(name.value))) == name_key(player):
            return table
    table = text.add_player()
    put(table, "name", player)
    return table


def _checked(values: Mapping[str, Any], player: str | None) -> dict[str, Any]:
    try:
        model = Settings if player is None else Player
        valid = model.model_validate({**({} if player is None else PLAYER_NAME), **values})
    except ValidationError as error:
        raise WrongUsage(first_problem(error)[1]) from None
    return {key: getattr(valid, key) for key in values}
