"""Other words for the things that can be chosen, and the stem that a word's forms share."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

_SHORTEST_STEM = 3


class Synonyms:
    def __init__(self, words: Mapping[str, Any]) -> None:
        # Words that surround a description without being part of it.
        self.says_nothing = frozenset(words["around_a_description"].split())
        self._endings = words["endings"].split()
        self._synonyms = {
            word: [part.split() for part in text.partition(";")[::2]]
            for word, text in words["synonyms"].items()
        }

    def stem(self, word: str) -> str:
        """Strips a word's endings, so that "sparkly", "sparkles" and "sparkling" are equal."""
        stem = word.removesuffix("'s")
        for ending in self._endings:
            if stem.endswith(ending) and len(stem) - len(ending) >= _SHORTEST_STEM:
                stem = stem.removesuffix(ending)
        return re.sub(r"(.)\1+$", r"\1", stem)

    def is_a_thing(self, word: str) -> bool:
        """Whether the word is anywhere in the table of synonyms, whatever the current theme."""
        return any(word in (name, *same, *like) for name, (same, like) in self._synonyms.items())

    def others(self, words: Iterable[str]) -> tuple[list[str], list[str]]:
        """Returns the words' synonyms, and the words for things that they only resemble."""
        entries = [self._synonyms[word] for word in words if word in self._synonyms]
        return [w for each in entries for w in each[0]], [w for each in entries for w in each[1]]
