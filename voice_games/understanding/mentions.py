"""Looks up the people, numbers and things that a line names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from voice_games.core.party import MAX_NAME_LENGTH
from voice_games.core.text import printable
from voice_games.understanding.templates import Lists, Words

_TYPED_WORD = re.compile(r"[^\s,.!?;:\"()]+")
_POSSESSIVE = re.compile("['\u2019]s$")
_PLURAL_ENDINGS = "", "'s", "s", "es"
# Counted in words.
_LONGEST_NAME = 7


@dataclass(frozen=True)
class Mention:
    """A list's value, and the span of words that names it. `end` is exclusive."""

    start: int
    end: int
    value: str


class Mentions:
    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._indexed = cache(self._index)

    def find(self, list_name: str, words: Words) -> Iterator[Mention]:
        """Yields the list's names in `words`, left to right, longest first and without overlaps.

        Possessives and plurals count too: "Ben's", "greens".
        """
        end = 0
        for each in self.overlapping(list_name, words):
            if each.start >= end:
                yield each
                end = each.end

    def overlapping(self, list_name: str, words: Words) -> Iterator[Mention]:
        """Yields all the list's names in `words`, overlaps too, left to right and longest first."""
        values, known = self._indexed(list_name)
        bare = tuple(known.get(word, "") for word in words)
        for start in (n for n, word in enumerate(bare) if word):
            for end in range(min(len(bare), start + _LONGEST_NAME), start, -1):
                if bare[start:end] in values:
                    yield Mention(start, end, values[bare[start:end]])

    def value_of(self, list_name: str, name: Words) -> str | None:
        return self._indexed(list_name)[0].get(name)

    def _index(self, list_name: str) -> tuple[dict[Words, str], dict[str, str]]:
        """Returns two maps: from name to value, and from inflected word to the word in the name."""
        values: dict[Words, str] = {}
        for value, names in self._lists.get(list_name, {}).items():
            for name in names:
                values.setdefault(name, value)
        words = {word for name in values for word in name}
        return values, {w + ending: w for ending in _PLURAL_ENDINGS[::-1] for w in words}


def typed_words(text: str) -> list[str]:
    return _TYPED_WORD.findall(printable(text))


def as_a_name(typed: str) -> str:
    """Tidies typed text into a player's name, or returns "" if it is too long or has no letter."""
    name = _POSSESSIVE.sub("", typed)
    fits = len(name) <= MAX_NAME_LENGTH and any(map(str.isalpha, name))
    return (name.title() if name.islower() else name) if fits else ""
