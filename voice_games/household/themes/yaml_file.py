"""Reads a parent's YAML as plain text, lists and mappings, remembering each one's line."""

import logging
import re
from pathlib import Path
from typing import Any

import yaml

from voice_games.core.text import straight_quotes
from voice_games.household.validation import Location, tidy
from voice_games.storage.files import FileProblem, read_edited

_log = logging.getLogger(__name__)

MAX_DEPTH = 12
MAX_ENTRIES = 20_000

# The base loaders make only strings, so a bare `no` or `007` stays what was typed.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class YamlFile:
    def __init__(self, path: Path, text: str | None = None) -> None:
        """Parses the file at `path`, or `text` in its place if that is given."""
        self.path = path
        # A problem for each key that is given twice in one mapping.
        self.repeated: list[FileProblem] = []
        self._lines: dict[Location, int] = {}
        self._spellings: dict[str, str] = {}
        self._entries = 0
        text = read_edited(path) if text is None else text
        # Curly quotes may be a word processor's form of YAML's own quotes, or may be inside a
        # quoted sentence. So the text is tried with straight quotes first, and then as it is.
        for attempt in (straight_quotes(text), text):
            try:
                root = self._compose(attempt)
                break
            except yaml.YAMLError as error:
                failure = error
        else:
            raise self._syntax_problem(failure, text)
        if root is None:
            raise FileProblem(path, None, "is empty: add what you want to change")
        self.text, self._text_lines = attempt, attempt.split("\n")
        self.data = self._plain(root, ())

    def as_written(self, key: str) -> str:
        """Returns a lower-cased key with the capitals that it has in the file."""
        return self._spellings.get(key, key)

    def problem(self, location: Location, message: str) -> FileProblem:
        """Returns a problem at the line of `location`, or of its nearest parent in the file."""
        keys = tuple(key.lower() if isinstance(key, str) else key for key in location)
        known = (keys[:length] for length in range(len(keys), -1, -1))
        return FileProblem(
            self.path, next(self._lines[k] for k in known if k in self._lines), message
        )

    def _compose(self, text: str) -> yaml.Node | None:
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._too_deep(event.start_mark.line + 1 if event.start_mark else None)
        root: yaml.Node | None = yaml.compose(text, _LOADER)
        return root

    def _plain(self, node: yaml.Node, at: Location) -> Any:
        """Converts a node to plain data. Aliases expand here, so the limits are checked here."""
        line = node.start_mark.line + 1
        self._lines.setdefault(at, line)
        self._entries += 1
        if len(at) > MAX_DEPTH:
            raise self._too_deep(line)
        if self._entries > MAX_ENTRIES:
            message = f"has over {MAX_ENTRIES} entries, counting aliases: make it smaller"
            raise FileProblem(self.path, line, message)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*at, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return self._whole(node)
        mapping = {}
        for key_node, value in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise FileProblem(self.path, line, "a name should be plain text: put it in quotes")
            key = tidy(key_node.value).lower()
            self._spellings[key] = tidy(key_node.value)
            if key in mapping:
                fault = f'"{key}" is here twice: remove or rename one'
                self.repeated.append(FileProblem(self.path, line, fault))
                continue
            self._lines[(*at, key)] = line
            mapping[key] = self._plain(value, (*at, key))
        return mapping

    def _whole(self, node: yaml.Node) -> Any:
        """Returns a scalar's text, keeping the "#1 seller" of "Our #1 seller", which YAML drops."""
        rest = "".join(self._text_lines[node.end_mark.line : node.end_mark.line + 1])[
            node.end_mark.column :
        ]
        if not (isinstance(node, yaml.ScalarNode) and node.value and not node.style):
            return node.value
        if re.match(r" #\d", rest):
            return node.value + re.split(r"\s#\s", rest)[0].rstrip()
        if re.match(r" #\w", rest):
            fix = "put the text in quotes to keep it, or a space after the # of a comment"
            message = f"what follows # is left out: {fix}"
            _log.warning(FileProblem(self.path, node.end_mark.line + 1, message))
        return node.value

    def _too_deep(self, line: int | None) -> FileProblem:
        return FileProblem(self.path, line, f"is nested over {MAX_DEPTH} deep: flatten it")

    def _syntax_problem(self, error: yaml.YAMLError, text: str) -> FileProblem:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        opened = getattr(error, "context_mark", None)
        if opened and "block" not in str(getattr(error, "context", "")):
            line = opened.line
        cause = getattr(error, "problem", None) or "has a character that isn't allowed"
        fix = "check the indentation and brackets, and put quotes around text with a colon in it"
        if "\t" in "".join(text.split("\n")[line : line + 2]):
            fix = "indent with spaces, not tabs"
        return FileProblem(self.path, line + 1, f"{cause}: {fix}")
