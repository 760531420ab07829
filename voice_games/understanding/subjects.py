"""Works a remark's intent out from its words: which way, yes or no, how many, or who."""

from collections.abc import Iterator
from dataclasses import replace

from voice_games.core.intent import NO, YES, Intent
from voice_games.prompts import Rule
from voice_games.understanding.adjustments import Adjustment
from voice_games.understanding.candidate import Candidate, Match, candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.mentions import Mentions, headcount
from voice_games.understanding.templates import Templates, Words, slots_of


class Subjects:
    def __init__(self, templates: Templates, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.mentions = {name: Mentions(values) for name, values in templates.lists.items()}
        self._rules = [rule for rule in templates.rules if rule.method]

    def candidates(self, words: Words) -> Iterator[Candidate]:
        """Only where every word belongs to the subject."""
        lexicon, telling = self._lexicon, set(words) - self._lexicon.small
        for rule in self._rules:
            adjustment, found = lexicon.adjustments.get(rule.method), None
            if adjustment and adjustment.is_named(words) and adjustment.vocabulary >= telling:
                found = self._adjusted(rule, adjustment, words)
            elif rule.method == "agreement" and lexicon.agreement.vocabulary >= telling:
                found = self.filled(rule, words, "subject")
            elif rule.method == "headcount":
                people, company = self.mentions["person"], self.mentions["company"]
                if count := headcount(words, people, company, lexicon.between_names):
                    found = Candidate(Intent(rule.intent, (str(count),)), rule, "subject", words)
            yield from filter(None, [found])

    def filled(self, rule: Rule, words: Words, match: Match) -> Candidate | None:
        """Where the subject is known to be this rule's."""
        if adjustment := self._lexicon.adjustments.get(rule.method):
            if found := self._adjusted(rule, adjustment, words):
                return replace(found, match=match if found.likeness else "mended")
            asks = adjustment.setter and adjustment.subjects.intersection(words)
            return Candidate(Intent(adjustment.setter), rule, match, words) if asks else None
        if rule.method == "agreement":
            sides = self._lexicon.agreement.sides(words)
            # "Don't turn it up" is no answer to anything.
            agrees = sides in ({YES}, {NO}) and self._lexicon.agreement.is_about_agreeing(words)
            return Candidate(sides.pop(), rule, match, words) if agrees else None
        if rule.method == "duration":
            # "Don't stop in ten minutes" is as near to the examples as what it refuses.
            lengths = [*self._lexicon.durations.find(words)]
            if not (lengths and self._lexicon.denials.isdisjoint(words)):
                return None
            return Candidate(Intent(rule.intent, (lengths[-1].value,)), rule, match, words)
        named = tuple(word.removesuffix("'s") for word in words)
        args = tuple(rule.args) or tuple(
            mention.value
            for slot in slots_of(rule.say)
            for mention in list(self.mentions[slot].find(named))[-1:]
        )
        if rule.needs_args and not args:
            return None
        return candidate(rule, Intent(rule.intent, args, rule.manner), match, words)

    def _adjusted(self, rule: Rule, adjustment: Adjustment, words: Words) -> Candidate | None:
        change, setter = adjustment.change(words), adjustment.setter
        settable = setter and adjustment.subjects.intersection(words)
        if settable and self._lexicon.denials.isdisjoint(words) and (not change or change.intent):
            for number in self.mentions[setter].find(words):
                if self._lexicon.is_a_target(words, number.start, number.end):
                    return Candidate(Intent(setter, (number.value,)), rule, "subject", words)
        if change is None:
            return None
        return Candidate(change.intent, rule, "subject", words, float(change.asked_for))
