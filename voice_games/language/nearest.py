"""Finds the sentence that a misheard one is closest to, by spelling."""

from typing import NamedTuple

from rapidfuzz import fuzz, process

from voice_games.core.hearing import UNKNOWN
from voice_games.language.templates import Templates
from voice_games.prompts import Rule


class Near(NamedTuple):
    rule: Rule
    sentence: str
    # From 0 to 1.
    score: float


class Nearest:
    """Only for sentences with no choice in them: "blue" must never pass for "green"."""

    def __init__(self, templates: Templates) -> None:
        self._rules = {
            " ".join(words): rule
            for rule in templates.rules
            for text in rule.sentences
            for words, filled in templates.cover(text)
            if not filled and not rule.refused
        }
        self._sentences = list(self._rules)

    def find(self, text: str) -> Near | None:
        known = " ".join(word for word in text.split() if word != UNKNOWN)
        found = process.extractOne(known, self._sentences, scorer=fuzz.ratio)
        # Only the sentence itself is a perfect match: "[unk] stop" is something else.
        return (
            Near(self._rules[found[0]], found[0], fuzz.ratio(text, found[0]) / 100)
            if found
            else None
        )
