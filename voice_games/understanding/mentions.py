"""The people, numbers and things that a sentence names."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from voice_games.core.party import MAX_NAME_LENGTH
from voice_games.core.text import printable
from voice_games.understanding.templates import Words

_TYPED_WORD = re.compile(r"[^\s,.!?;:\"()]+")
_POSSESSIVE = re.compile("['\u2019]s$")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    value: str


class Mentions:
    def __init__(self, values: Mapping[str, Sequence[Words]]) -> None:
        self._values: dict[Words, str] = {}
        for value, names in values.items():
            for name in names:
                self._values.setdefault(name, value)
        self.words = frozenset(word for name in self._values for word in name)

    def find(self, words: Words) -> Iterator[Mention]:
        """From left to right, each as long as it can be."""
        start = 0
        while start < len(words):
            ends = (end for end in range(len(words), start, -1) if words[start:end] in self._values)
            if end := next(ends, 0):
                yield Mention(start, end, self._values[words[start:end]])
            start = end or start + 1


def typed_words(text: str) -> list[str]:
    return _TYPED_WORD.findall(printable(text))


def as_a_name(typed: str) -> str:
    """Empty if it can't be one."""
    name = _POSSESSIVE.sub("", typed)
    fits = len(name) <= MAX_NAME_LENGTH and any(map(str.isalpha, name))
    return (name.title() if name.islower() else name) if fits else ""


def headcount(
    words: Words, people: Mentions, company: Mentions, between: Collection[str]
) -> int | None:
    """Of "me and Mummy and my two brothers". None unless it is such a list and nothing else."""
    count, rest = 0, list(words)
    for mentions in (company, people):
        for mention in mentions.find(tuple(rest)):
            count += int(mention.value) if mentions is company else 1
            rest[mention.start : mention.end] = [""] * (mention.end - mention.start)
    listed = "and" in rest and all(word in between for word in rest if word)
    return count if count > 1 and listed else None
