"""Parses a settings file statement by statement, so that one mistake doesn't spoil the rest.

No statement is parsed more than a few times, so the work grows only with the file's length.
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import tomlkit

from voice_games.core.text import straight_quotes
from voice_games.household.settings.declarations import Player, Settings

# How a value that runs over several lines begins, and how it ends.
_BRACKETS = {"[": "]", '"""': '"""', "'''": "'''"}
_MOST_LINES_A_VALUE = 100


@dataclass(frozen=True)
class Statement:
    """One `key = value`. A comment, a blank line or a player's header has no key."""

    text: str
    line: int | None = None
    key: str = ""
    value: Any = None
    # Whether the line couldn't be parsed, in which case `key` is a guess.
    broken: bool = False

    @property
    def spelling(self) -> str:
        """The value's text as written. It is cut short if the value has a # in it."""
        return _without_comment(self.text.partition("=")[2])


Table = list[Statement]


@dataclass
class SettingsText:
    """A settings file as statements: the top-level table, `host`, and a table for each player."""

    host: Table = field(default_factory=list)
    players: list[Table] = field(default_factory=list)
    # The last statement, if no line ending follows it.
    unfinished: Statement | None = None

    @classmethod
    def parse(cls, text: str) -> "SettingsText":
        parsed, in_a_player = cls(), False
        for statement in _statements(text):
            parsed.unfinished = None if text.endswith("\n") else statement
            if _is_a_players_header(statement.text):
                parsed.add_player(statement.line, _comment(statement.text))
                in_a_player = True
            elif statement.key == "players" and (listed := _listed(statement)) is not None:
                parsed._add_listed(statement, listed)
            elif in_a_player and not _is_the_hosts(statement.key):
                if statement.key == "name" and find(parsed.players[-1], "name"):
                    parsed.add_player(statement.line)
                parsed.players[-1].append(statement)
            else:
                parsed.host.append(statement)
        return parsed

    def add_player(self, line: int | None = None, comment: str = "") -> Table:
        self.players.append([Statement(f"[[players]]  {comment}".strip(), line)])
        return self.players[-1]

    def remove_player(self, table: Table) -> None:
        """Removes a player's table, but not its comment lines, which may be the next player's."""
        at = next(n for n, each in enumerate(self.players) if each is table)
        comments = [each for each in self.players.pop(at) if each.text.lstrip().startswith("#")]
        (self.players[at - 1] if at else self.host).extend(comments)

    def dumps(self) -> str:
        return "".join(f"{each.text}\n" for table in (self.host, *self.players) for each in table)

    def _add_listed(self, statement: Statement, listed: list[dict[str, Any]]) -> None:
        """Turns `players = [...]` into a table for each player, which has room for a level."""
        comments = filter(None, map(_comment, statement.text.split("\n")))
        self.host.extend(Statement(comment) for comment in comments)
        for values in listed:
            table = self.add_player(statement.line)
            table.extend(_written(k.lower(), v, statement.line) for k, v in values.items())


def find(table: Table, key: str) -> Statement | None:
    return next((each for each in table if each.key == key), None)


def put(table: Table, key: str, value: Any) -> None:
    """Sets a key, dropping its duplicates and keeping the first one's comment. None removes it."""
    if value is None:
        table[:] = [each for each in table if each.key != key]
        return
    old, new = find(table, key), _written(key, value)
    if old is None:
        last = max((n for n, each in enumerate(table, 1) if each.text.strip()), default=0)
        table.insert(last, new)
        return
    if not old.broken and not isinstance(old.value, dict):
        document = tomlkit.parse(old.text)
        document[next(iter(document))] = value
        new = replace(new, text=document.as_string())
    table[:] = [new if each is old else each for each in table if each is old or each.key != key]


def _written(key: str, value: Any, line: int | None = None) -> Statement:
    return Statement(tomlkit.dumps({key: value}).rstrip("\n"), line, key, value)


def _is_the_hosts(key: str) -> bool:
    """Whether a key belongs only at the top level.

    TOML would give such a key to the last player, if a parent wrote it at the end of the file.
    """
    return key in Settings.model_fields and key not in Player.model_fields


def _listed(statement: Statement) -> list[dict[str, Any]] | None:
    """Returns each player's values from a `players = ...` statement, or None for a wrong type."""
    value = statement.value
    if isinstance(value, str):
        value = [name.strip() for name in re.split(r"[,;&]| and ", value) if name.strip()]
    if isinstance(value, dict):
        value = [value]
    if not isinstance(value, list):
        return None
    return [each if isinstance(each, dict) else {"name": each} for each in value]


def _is_a_players_header(line: str) -> bool:
    header = _without_comment(line).lower()
    return header[:1] == "[" and header.strip("[]'\" \t") in ("player", "players")


def _without_comment(line: str) -> str:
    return line.partition("#")[0].strip()


def _comment(line: str) -> str:
    return "".join(line.partition("#")[1:])


def _statements(text: str) -> Iterator[Statement]:
    lines, at = text.removesuffix("\n").split("\n"), 0
    while at < len(lines):
        first = lines[at]
        if _without_comment(first):
            statement = _read(first, at + 1) or _read(_whole_value(lines, at), at + 1)
        else:
            statement = Statement(first, at + 1)
        guess = _key(re.split(r"[=:]|\s\d", first)[0])
        statement = statement or Statement(first, at + 1, guess, broken=True)
        yield statement
        at += statement.text.count("\n") + 1


def _whole_value(lines: list[str], at: int) -> str:
    """Returns the statement that opens a multi-line value at `at`, or "" if it never closes."""
    value, following = lines[at].partition("=")[2].lstrip(), lines[at + 1 :][:_MOST_LINES_A_VALUE]
    for closing in (end for start, end in _BRACKETS.items() if value.startswith(start)):
        for more, line in enumerate(following, start=1):
            if _without_comment(line).endswith(closing):
                return "\n".join(lines[at : at + more + 1])
    return ""


def _read(text: str, line: int) -> Statement | None:
    """Parses one statement, forgiving a colon for "=" and missing or curly quotes.

    Returns None if the text is still not valid TOML.
    """
    written, sign, value = text.partition("=" if "=" in _without_comment(text) else ":")
    if not sign or written.lstrip().startswith("["):
        return None
    key = written.replace(written.strip(), _key(written)) + ("=" if sign == "=" else " =")
    for attempt in (value, straight_quotes(value), _quoted(straight_quotes(value))):
        # Brackets can be nested deeper than Python can follow.
        with suppress(ValueError, RecursionError):
            ((name, read),) = tomllib.loads(key + attempt).items()
            return Statement(key + attempt, line, name, read)
    return None


def _key(written: str) -> str:
    return "_".join(straight_quotes(written).lower().replace("-", " ").split())


def _quoted(value: str) -> str:
    """Quotes a bare value, so that `level = little` and `volume = 0,2` become valid TOML."""
    bare = _without_comment(value)
    if not bare or bare[0] in "'[{" or not {*'"=\n'}.isdisjoint(bare):
        return value
    switch = bare.lower() in ("true", "false")
    return value.replace(bare, bare.lower() if switch else tomlkit.item(bare).as_string(), 1)
