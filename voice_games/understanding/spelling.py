"""Finds the sentence that a misheard one is closest to, by spelling."""

from collections.abc import Iterator

from rapidfuzz import fuzz, process

from voice_games.core.hearing import UNKNOWN
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.templates import Templates

_NEAR_ENOUGH = 0.6


class Spelling:
    """Only for sentences with no choice in them: "blue" must never pass for "green"."""

    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self._rules = {
            " ".join(words): rule
            for rule in templates.narrow_rules
            for text in rule.sentences
            for words, filled in templates.cover(text)
            if not filled and not rule.unanswerable
        }
        self._sentences = list(self._rules)

    def candidates(self, text: str) -> Iterator[Candidate]:
        known = " ".join(word for word in text.split() if word != UNKNOWN)
        found = process.extractOne(known, self._sentences, scorer=fuzz.ratio)
        # Only the sentence itself is a perfect match: "[unk] stop" is something else.
        if found and (likeness := fuzz.ratio(text, found[0]) / 100) >= _NEAR_ENOUGH:
            rule, wording = self._rules[found[0]], tuple(found[0].split())
            yield Candidate(self._templates.intent(rule, ()), rule, "spelling", wording, likeness)
