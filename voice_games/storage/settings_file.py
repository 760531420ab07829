"""Reads and changes the settings file, keeping a parent's comments."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from voice_games.core.errors import WrongUsage
from voice_games.core.party import name_key
from voice_games.resources import shipped
from voice_games.storage.checking import Location, first_problem
from voice_games.storage.files import FileProblem, read_edited, straight_quotes, write_atomically
from voice_games.storage.settings import Player, Settings

_MAX_BRACKETS = 200
_KEY = re.compile(r"^([ \t]*(?:\[\[?[ \t]*)?)([A-Za-z_-]+)(?=[ \t]*[=\]])", re.MULTILINE)
_BARE_WORDS = re.compile(
    r"^([ \t]*\w+[ \t]*=[ \t]*)([^\W\d](?:[\w .-]*\w)?)(?=[ \t]*(?:#|$))", re.MULTILINE
)


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> tuple[Settings, FileProblem | None]:
        """Always gives settings to run on: a wrong value falls back to its default."""
        try:
            text = self._text()
        except FileProblem as problem:
            return Settings(), problem
        values = tomllib.loads(text)
        problems: list[FileProblem] = []
        while True:
            try:
                return Settings.model_validate(values), next(iter(problems), None)
            except ValidationError as error:
                location, message = first_problem(error)
                problems.append(FileProblem(self.path, _line_of(text, location), message))
                del values[str(location[0])]

    def change(self, values: Mapping[str, Any], player: str | None = None) -> None:
        """Sets the host's values, or one player's. Raises OSError if the disk won't take it."""
        checked = _checked(values, player)
        document = tomlkit.parse(self._text())
        table: Any = document
        if player is not None:
            players = document.setdefault("players", tomlkit.aot())
            table = next(
                (p for p in players if name_key(str(p.get("name"))) == name_key(player)), None
            )
            if table is None:
                players.append({"name": player})
                table = players[-1]
        for key, value in checked.items():
            if value is None:
                table.pop(key, None)
            else:
                table[key] = value
        write_atomically(self.path, tomlkit.dumps(document))

    def create(self) -> None:
        if not self.path.exists():
            write_atomically(self.path, self._text())

    def _text(self) -> str:
        """The file as valid TOML, or the commented template if there is no file yet."""
        try:
            exists = self.path.exists()
        except OSError:
            exists = True
        text = read_edited(self.path if exists else shipped("prompts") / "settings.toml")
        if text.count("[") + text.count("{") > _MAX_BRACKETS or re.search(
            r"^(\w*\.){20}", text, re.M
        ):
            raise FileProblem(
                self.path, None, "is nested too deeply: write one `key = value` a line"
            )
        text = _KEY.sub(lambda found: found[1] + found[2].lower().replace("-", "_"), text)
        text = _BARE_WORDS.sub(_quoted, text)
        for attempt in (text, straight_quotes(text)):
            try:
                tomllib.loads(attempt)
                return attempt
            except ValueError as error:
                cause, _, place = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.search(r"line (\d+)", place)) else text.count("\n") + 1
        fix = 'write it once, as key = 1.5 or key = "text"'
        raise FileProblem(self.path, line, f"{cause.lower()}: {fix}")


def _checked(values: Mapping[str, Any], player: str | None) -> dict[str, Any]:
    try:
        model: Settings | Player
        if player is None:
            model = Settings.model_validate(values)
        else:
            model = Settings.model_validate({"players": [{"name": player, **values}]}).players[0]
    except ValidationError as error:
        raise WrongUsage(first_problem(error)[1]) from None
    return {key: getattr(model, key) for key in values}


def _quoted(found: re.Match[str]) -> str:
    word = found[2]
    return found[1] + (word.lower() if word.lower() in ("true", "false") else f'"{word}"')


def _line_of(text: str, location: Location) -> int | None:
    """The line of the innermost key that can be found."""
    lines, line = text.split("\n"), None
    for position, key in enumerate(location):
        if isinstance(key, int):
            pattern, wanted = re.escape(str(location[position - 1])), key
        else:
            pattern, wanted = re.escape(key), 0
        here = range(line or 0, len(lines))
        hits = [n for n in here if re.match(rf"\s*\[*\s*[\"']?{pattern}[\"']?\s*[=\].]", lines[n])]
        line = hits[wanted] if wanted < len(hits) else line
    return None if line is None else line + 1
