"""Finds the sentence that a misheard one is closest to, by spelling."""

from typing import NamedTuple

from rapidfuzz import fuzz, process

from voice_games.core.hearing import UNKNOWN
from voice_games.language.prompts import Rule
from voice_games.language.templates import Templates


class Near(NamedTuple):
    rule: Rule
    # Out of 100, and how far ahead of the closest sentence of any other rule.
    score: float
    lead: float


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

    def find(self, *texts: str) -> Near | None:
        scores: dict[Rule, float] = {}
        for text in texts:
            known = " ".join(word for word in text.split() if word != UNKNOWN)
            for sentence, score, _ in process.extract(known, list(self._rules), scorer=fuzz.ratio):
                rule = self._rules[sentence]
                scores[rule] = max(score, scores.get(rule, 0))
        ranked = sorted(scores, key=lambda rule: -scores[rule])
        if not ranked:
            return None
        runner_up = scores[ranked[1]] if ranked[1:] else 0
        return Near(ranked[0], scores[ranked[0]], scores[ranked[0]] - runner_up)
