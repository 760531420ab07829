"""A settings file as separate statements, so that a slip in one costs only itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from voice_games.storage.files import straight_quotes
from voice_games.storage.settings import Player, Settings

# Of a value that runs over several lines.
_LONGEST_VALUE = 16_000

_KEY = re.compile(r"^(\s*)([A-Za-z][\w -]*?)(?=\s*=)")
_PLAYER_HEADER = re.compile(r"""\s*\[+\s*["']?players?["']?\s*\]*\s*(#.*)?""", re.IGNORECASE)
_UNQUOTED = re.compile(r"""([^=#]+=\s*)([^"'\[{#\s][^"#]*?)(\s*(?:#.*)?)""")
_COLON = re.compile(r"^(\s*[\w -]+?)\s*:(?!.*=)")
_GOES_ON = re.compile(r"""=\s*(\[|\"{3}|'{3})""")
_MAY_END = re.compile(r"""]|\"{3}|'{3}""")


@dataclass(frozen=True)
class Statement:
    """One `key = value`. A comment, a blank line or a player's header has no key."""

    text: str
    line: int | None = None
    key: str = ""
    value: Any = None
    # It isn't TOML, and `key` is a guess.
    broken: bool = False


Table = list[Statement]


@dataclass
class SettingsText:
    host: Table = field(default_factory=list)
    players: list[Table] = field(default_factory=list)

    @classmethod
    def parse(cls, text: str) -> "SettingsText":
        parsed, in_a_player = cls(), False
        for statement in _statements(text):
            if header := _PLAYER_HEADER.fullmatch(statement.text):
                parsed.add_player(statement.line, header[1] or "")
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
        """A comment on a line of its own stays: it may be about the next player."""
        at = next(n for n, each in enumerate(self.players) if each is table)
        comments = [each for each in self.players.pop(at) if each.text.lstrip().startswith("#")]
        (self.players[at - 1] if at else self.host).extend(comments)

    def dumps(self) -> str:
        return "".join(f"{each.text}\n" for table in (self.host, *self.players) for each in table)

    def _add_listed(self, statement: Statement, listed: list[dict[str, Any]]) -> None:
        """Only a table for each player has room for a level, so that is how they are written."""
        comments = re.findall(r"(?:^|[\s,\]])(#.*)", statement.text)
        self.host.extend(Statement(comment) for comment in comments)
        for values in listed:
            table = self.add_player(statement.line)
            table.extend(_written(k.lower(), v, statement.line) for k, v in values.items())


def find(table: Table, key: str) -> Statement | None:
    return next((each for each in table if each.key == key), None)


def put(table: Table, key: str, value: Any) -> None:
    """In place of every statement of that key, keeping the first one's comment."""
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
    """TOML gives the last player whatever is added at the end of the file."""
    return key in Settings.model_fields and key not in Player.model_fields


def _listed(statement: Statement) -> list[dict[str, Any]] | None:
    value = statement.value
    if isinstance(value, str):
        value = [name.strip() for name in re.split(r"[,;&]| and ", value) if name.strip()]
    if isinstance(value, dict):
        value = [value]
    if not isinstance(value, list):
        return None
    return [each if isinstance(each, dict) else {"name": each} for each in value]


def _statements(text: str) -> Iterator[Statement]:
    lines, at = text.removesuffix("\n").split("\n"), 0
    while at < len(lines):
        first = lines[at]
        if not first.strip() or first.lstrip().startswith("#"):
            statement: Statement | None = Statement(first, at + 1)
        else:
            read = (_read(each, at + 1) for each in _extents(lines, at))
            statement = next(filter(None, read), None)
        guess = _key(re.split(r"[=:]|\s\d", first)[0])
        statement = statement or Statement(first, at + 1, guess, broken=True)
        yield statement
        at += statement.text.count("\n") + 1


def _extents(lines: list[str], at: int) -> Iterator[str]:
    """The line, and then each run of lines with which its value could end."""
    yield (text := lines[at])
    for line in lines[at + 1 :] if _GOES_ON.search(text) else ():
        text += f"\n{line}"
        if len(text) > _LONGEST_VALUE:
            return
        if _MAY_END.search(line):
            yield text


def _read(text: str, line: int) -> Statement | None:
    if text.lstrip().startswith("["):
        return None
    text = _COLON.sub(r"\1 =", text)
    text = _KEY.sub(lambda found: found[1] + _key(found[2]), text)
    for attempt in (text, straight_quotes(text), _quoted(straight_quotes(text))):
        try:
            ((key, value),) = tomlkit.parse(attempt).unwrap().items()
        except (TOMLKitError, ValueError):
            continue
        return Statement(attempt, line, key, value)
    return None


def _key(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().lower())


def _quoted(text: str) -> str:
    """`level = little` and `volume = 0,2` aren't TOML, but they can be read as text."""
    found = _UNQUOTED.fullmatch(text)
    if not found or "=" in found[2]:
        return text
    switch = found[2].lower() in ("true", "false")
    return (
        found[1] + (found[2].lower() if switch else tomlkit.item(found[2]).as_string()) + found[3]
    )
