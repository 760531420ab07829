"""Works a remark's intent out from its words: which way, yes or no, how many, or who."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_games.core.intent import NO, YES, Intent
from voice_games.prompts import Rule
from voice_games.understanding.adjustments import Adjustment
from voice_games.understanding.candidate import Candidate, Match, candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.mentions import Mention, Mentions, headcount
from voice_games.understanding.templates import Templates, Words, slots_of

_SECOND = "second_"
# Nobody names so many colours in passing.
_A_LONG_LIST = 4


class Subjects:
    def __init__(self, templates: Templates, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.mentions = {name: Mentions(values) for name, values in templates.lists.items()}
        self._rules = [rule for rule in templates.rules if rule.method]
        self._listing = [rule for rule in templates.rules if rule.several]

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
        args = tuple(rule.args) or tuple(self._named(slots_of(rule.say), words))
        args = tuple(sorted(args)) if rule.any_order else args
        if rule.needs_args and len(args) < 1 + any(
            s.startswith(_SECOND) for s in slots_of(rule.say)
        ):
            return None
        negated = rule.opposite and not self._lexicon.negations.isdisjoint(words)
        name = rule.opposite if negated else rule.intent
        return candidate(rule, Intent(name, args, rule.manner), match, words)

    def lists(self, spelled: Words) -> Iterator[Candidate]:
        """As in "two greens, a blue and a blue". A repeat counts here, and is no stutter."""
        lexicon = self._lexicon
        # "Two are blue" counts them, and "card two is blue" doesn't.
        words = tuple(word for word in spelled if word != "are")
        for rule in self._listing if lexicon.negations.isdisjoint(words) else ():
            counts = {each.end: int(each.value) for each in self.mentions["count"].find(words)}
            values, since = [], 0
            for each in self.found(slots_of(rule.say)[0], words):
                before, after = {*words[since : each.start]}, {*words[each.end :][:1]}
                two = lexicon.two_before & before or lexicon.two_after & after
                values += [each.value] * counts.get(each.start, 2 if two else 1)
                since = each.end
            in_passing = lexicon.chores.intersection(words) and len(values) < _A_LONG_LIST
            least, most = rule.several or (0, 0)
            if least <= len(values) <= most and not in_passing:
                yield Candidate(Intent(rule.intent, tuple(values)), rule, "subject", spelled)

    def found(self, slot: str, words: Words) -> list[Mention]:
        """Also as "Ben's" and "greens"."""
        if (mentions := self.mentions.get(slot)) is None:
            return []
        bare = (
            next((w for w in self._lexicon.singulars(word) if w in mentions.words), word)
            for word in words
        )
        return list(mentions.find(tuple(bare)))

    def _named(self, slots: Sequence[str], words: Words) -> Iterator[str]:
        """A lone slot takes the last that is named. One with a `second_` takes them in order."""
        telling = tuple(word for word in words if word not in self._lexicon.linking)
        for slot in (each for each in slots if not each.startswith(_SECOND)):
            among = telling if self.found(slot, telling) else words
            found = self.found(slot, among)
            found = [e for e in found if among[e.start - 1 : e.start] != ("not",)] or found
            values = list(dict.fromkeys(each.value for each in found))
            yield from values[:2] if _SECOND + slot in slots else values[-1:]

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
