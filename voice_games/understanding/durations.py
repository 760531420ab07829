"""Lengths of time in a sentence, however they are said: "an hour and a half" is 90 minutes."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from math import ceil
from typing import Any

from unicode_rbnf import RbnfEngine

from voice_games.core.text import words_of
from voice_games.understanding.mentions import Mention
from voice_games.understanding.templates import Words, phrases_of

_HIGHEST_IN_WORDS, _MOST_DIGITS = 24 * 60, 5
# The rule sets that spell out "one hundred five" and "one hundred and five".
_STYLES = ["spellout-numbering", "spellout-numbering-verbose"]
# Splitting a line into words loses punctuation, so forms like "1:30 hours" are rewritten first.
_TYPED_FORMS = (
    (re.compile(r"(\d):([0-5]\d) ?(?:hours?|hrs?|h)\b", re.I), r"\1 hours \2 minutes"),
    (re.compile(r"(\d)[.,](\d+)(?= ?(?:hours?|hrs?|minutes?|mins?)\b)", re.I), r"\1 point \2"),
    (
        re.compile(r"(\d) ?[-\u2013] ?(\d+)(?= ?(?:hours?|hrs?|minutes?|mins?)\b)", re.I),
        r"\1 to \2",
    ),
    (re.compile(r"(\d)(pm|am)\b", re.I), r"\1 \2"),
)


def with_times_in_words(text: str) -> str:
    for typed, in_words in _TYPED_FORMS:
        text = typed.sub(in_words, text)
    return text


class Durations:
    def __init__(self, words: Mapping[str, Any]) -> None:
        self._units = {name: float(n) for n, names in words["units"].items() for name in names}
        self._amounts, self._fractions = (
            {name: float(n) for n, names in words[kind].items() for name in phrases_of(names)}
            for kind in ("amounts", "fractions")
        )
        self._and, self._point, self._more = (words[key] for key in ("and", "point", "more"))
        self._between: list[str] = words["between"]
        self.stand_in: Words = tuple(words["stand_in"].split())

    def find(self, words: Words) -> Iterator[Mention]:
        """Yields the longest non-overlapping durations, with values in minutes, rounded up."""
        start = 0
        while not self._units.keys().isdisjoint(words[start:]):
            lengths = ((e, self._minutes(words[start:e])) for e in range(len(words), start, -1))
            end, minutes = next((each for each in lengths if each[1] is not None), (start + 1, 0))
            if minutes:
                yield Mention(start, end, str(ceil(round(minutes, 3))))
            start = end

    def standing_in(self, words: Words, duration: Mention) -> Words:
        """Replaces `duration` in the words with the placeholder duration that templates match."""
        number, unit = self.stand_in
        more = [self._more] if self._more in words[duration.start : duration.end] else []
        return (*words[: duration.start], number, *more, unit, *words[duration.end :])

    def _minutes(self, words: Words) -> float | None:
        """Returns the minutes if the words are exactly one duration, and otherwise None."""
        at = next((n for n, word in enumerate(words) if word in self._units), 0)
        amount = self._amount(tuple(word for word in words[:at] if word != self._more))
        if amount is None or words[0] == self._more:
            return None
        unit, rest = self._units[words[at]], words[at + 1 :]
        if not rest:
            return amount * unit
        rest = rest[1:] if rest[0] == self._and else rest
        if rest in self._fractions:
            return (amount + self._fractions[rest]) * unit
        # In "an hour and ten", the word "minutes" is implied.
        further = self._minutes(rest) or (self._whole(rest) if unit > 1 else None)
        return amount * unit + further if further and further < unit else None

    def _amount(self, words: Words) -> float | None:
        if plain := self._amounts.get(words) or self._fractions.get(words):
            return plain
        if (whole := self._whole(words)) is not None:
            return whole
        for at in range(1, len(words)):
            whole, joint, rest = self._whole(words[:at]), words[at], words[at + 1 :]
            if whole is not None and joint == self._and and rest in self._fractions:
                return whole + self._fractions[rest]
            second = self._whole(rest)
            if whole is not None and second and joint == self._point:
                return float(f"{whole}.{rest[0] if rest[0].isdecimal() else second}")
            # A range counts as its upper end: "ten to fifteen minutes" is fifteen.
            if whole is not None and second and joint in self._between and second > whole:
                return second
        return None

    def _whole(self, words: Words) -> int | None:
        if len(words) == 1 and words[0].isdecimal() and len(words[0]) <= _MOST_DIGITS:
            return int(words[0])
        return self._numbers.get(words)

    @cached_property
    def _numbers(self) -> dict[Words, int]:
        engine = RbnfEngine.for_language("en")
        names = {
            words_of(text): number
            for number in range(_HIGHEST_IN_WORDS + 1)
            for text in engine.format_number(number, ruleset_names=_STYLES).text_by_ruleset.values()
        }
        # "A hundred" is "one hundred".
        articles = [name for name, amount in self._amounts.items() if amount == 1]
        ones = [name for name in names if name[1:] and names.get(name[:1]) == 1]
        return names | {article + name[1:]: names[name] for article in articles for name in ones}
