"""From a line of words to act, confirm or ignore."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voice_games.core.intent import MISS, Decision, Heard, Intent
from voice_games.language.lexicon import Lexicon, lisped
from voice_games.language.spotting import Spotter
from voice_games.language.templates import Templates, Words
from voice_games.prompts import Rule

# Nobody answers a question at this length, and matching time grows with it.
MAX_CHARACTERS = 400
MAX_WORDS = 40

_SHORTEST_TYPO = 5
_SHORTEST_CLAUSE = 3
_LONGEST_SUBJECT = 2


@dataclass(frozen=True)
class Reading:
    intent: Intent | None = None
    decision: Decision = "ignore"
    rule: Rule | None = None
    corrects: bool = False
    # How many words its template took.
    span: int = 0

    def heard(self, text: str) -> Heard:
        return Heard(text, self.intent, self.decision, self.corrects)

    def doubted(self) -> "Reading":
        return replace(self, decision="confirm") if self.decision == "act" else self


class Parser:
    def __init__(self, templates: Templates, lexicon: Lexicon) -> None:
        self._templates = templates
        self._lexicon = lexicon
        self.spotter = Spotter(templates, lexicon)
        self.own_words = frozenset().union(*self.spotter.words_of_rule.values())
        self._known = self.own_words | lexicon.common
        self._by_lisp = {lisped(word): word for word in sorted(self.own_words)}
        self._starts = [
            (words, rule)
            for rule in templates.rules
            for start in rule.starts
            for words, _ in templates.every(start)
        ]

    def read(self, text: str) -> Reading:
        spelled = self._lexicon.spelled(text[: MAX_CHARACTERS + 1])
        if len(text) > MAX_CHARACTERS or len(spelled) > MAX_WORDS:
            return Reading()
        if found := self._match(spelled) or self._homophone(spelled):
            return found
        words = self._lexicon.fluent(tuple(map(self._unlisped, spelled)), self._known)
        if not words:
            return Reading()
        if self._lexicon.agreement.wavers(words) and not self._has_a_choice(words):
            return Reading()
        words = self._lexicon.with_corrections_respelled(words)
        if found := self._sure(words):
            return found
        mended = tuple(map(self._without_typo, words))
        if mended != words and (found := self._sure(mended)):
            return found.doubted()
        return self._guess(mended)

    def is_chatter(self, words: Words) -> bool:
        return any(word in self._lexicon.household and word not in self.own_words for word in words)

    def _has_a_choice(self, words: Words) -> bool:
        return any(cue.intent.args for cue in self.spotter.cues(words))

    def _sure(self, words: Words) -> Reading | None:
        return self._clause(words) or self._corrected(words) or self._homophone(words)

    def _clause(self, words: Words) -> Reading | None:
        return self._exact(words) or self._with_reason(words) or self._with_negation(words)

    def _match(self, words: Words) -> Reading | None:
        found = self._templates.match(words)
        return None if found is None else _reading(*found, words, "act")

    def _exact(self, words: Words) -> Reading | None:
        return next(filter(None, map(self._match, self._lexicon.trimmed(words))), None)

    def _homophone(self, words: Words) -> Reading | None:
        meant = self._lexicon.homophones.get(" ".join(words))
        if meant:
            return self._match((meant,))
        meant = self._lexicon.mishearings.get(words)
        found = self._match((meant,)) if meant else None
        return found and found.doubted()

    def _with_reason(self, words: Words) -> Reading | None:
        """As in "orange because it has the most", "it's my favourite so yellow"."""
        for index, word in enumerate(words):
            if word in self._lexicon.reasons:
                return self._exact(words[:index])
            before, after = words[:index], words[index + 1 :]
            # "But" also excludes: "anything but orange".
            excludes = word in self._lexicon.negations and len(after) < _SHORTEST_CLAUSE
            if word in self._lexicon.conclusions and before and not excludes:
                found = self._exact(after)
                # The "so" of "don't talk so slowly" concludes nothing.
                if found and found.intent and not found.intent.args and len(after) == 1:
                    return None
                return found.doubted() if found and self.is_chatter(before) else found
        return None

    def _with_negation(self, words: Words) -> Reading | None:
        """As in "not green, purple" and "purple, not green"."""
        negations = self._lexicon.negations.difference(*self._lexicon.corrections)
        at = next((i for i, word in enumerate(words) if word in negations), None)
        if at is None or self.is_chatter(words):
            return None
        refused = next((cue for cue in self.spotter.cues(words) if cue.start > at), None)
        if refused is None:
            return None
        before, after = words[:at], words[refused.end :]
        found = None
        if self._lexicon.small.issuperset(before):
            found = self._exact(after) or self._exact(after[1:])
        elif self._lexicon.small.issuperset(after):
            found = self._exact(before)
        if found is None or found.intent == refused.intent:
            return None
        return replace(found, corrects=True)

    def _corrected(self, words: Words) -> Reading | None:
        for before, after in self._around_corrections(words):
            plausible = self._lexicon.small.issuperset(before) or self.spotter.cues(before)
            if plausible and not self.is_chatter(before):
                found = self._spliced(before, after) or self._clause(after)
                if found:
                    return replace(found, corrects=True)
        return None

    def _around_corrections(self, words: Words) -> Iterator[tuple[Words, Words]]:
        """What stands on each side of a run of markers ("no wait I mean"), the last run first."""
        for end in range(len(words) - 1, 0, -1):
            start = end
            while marker := next(
                (m for m in self._lexicon.corrections if words[:start][-len(m) :] == m), None
            ):
                start -= len(marker)
            if start < end:
                yield words[:start], words[end:]

    def _spliced(self, before: Words, after: Words) -> Reading | None:
        """In "is my hair brown, no, black", the correction replaces a piece of the sentence."""
        first = self._exact(before)
        if first is None or first.intent is None:
            return None
        for start in range(len(before) - len(after), -1, -1):
            found = self._exact(before[:start] + after + before[start + len(after) :])
            intent = found.intent if found else None
            if intent and intent.name == first.intent.name and intent != first.intent:
                return found
        return None

    def _guess(self, words: Words) -> Reading:
        if cue := self.spotter.best(words):
            return _reading(cue.rule, cue.intent, words, "confirm")
        for trimmed in self._lexicon.trimmed(words):
            for start, rule in self._starts:
                rest = trimmed[len(start) :]
                # "Am I a dog?" is for the host, and "do I have to go to bed?" is not.
                plausible = 0 < len(rest) <= _LONGEST_SUBJECT or (
                    rest and not self.is_chatter(words)
                )
                if trimmed[: len(start)] == start and plausible:
                    return _reading(rule, Intent(rule.intent), words, "confirm")
        chatter = self._lexicon.household.intersection(words) or self._lexicon.cheers.issuperset(
            words
        )
        return Reading(None if chatter else MISS)

    def _unlisped(self, word: str) -> str:
        return word if word in self._known else self._by_lisp.get(lisped(word), word)

    def _without_typo(self, word: str) -> str:
        if word in self._known or len(word) < _SHORTEST_TYPO:
            return word
        near = process.extractOne(word, sorted(self.own_words), scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word


def _reading(rule: Rule, intent: Intent, words: Words, decision: Decision) -> Reading:
    if rule.refused:
        return Reading(Intent(intent.name, (" ".join(words),)), "ignore", rule)
    return Reading(intent, decision, rule, span=len(words))
