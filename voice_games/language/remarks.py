"""What a family says besides moves and the plainest commands.

These rules are kept from the narrow decoder, where every added word would steal a child's one-word
answer. They read typed lines and the free decoder's words: by template, then by key words, and
last by the examples that are nearest in meaning.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol

from voice_games.core.intent import NO, YES, Intent
from voice_games.core.text import printable
from voice_games.language.dials import Dial
from voice_games.language.lexicon import Lexicon
from voice_games.language.mentions import Mentions, as_a_name, headcount, typed_words
from voice_games.language.parser import Reading
from voice_games.language.templates import Lists, Templates, Words, slots_of
from voice_games.language.vocabulary import NEW_NAME, Labels
from voice_games.prompts import Rule

# Shares of the examples' vote, less half the share of those that mean nothing.
ALIKE, VERY_ALIKE = 0.3, 0.55
# For a sentence with a household word in it that the meaning's own examples don't have.
_ALIKE_IN_PASSING = 0.45
_LONGEST_TAIL = 3
_LONGEST_NAME = 2
# Stands for a name in the examples.
SOMEONE = "ben"


class Vote(NamedTuple):
    # By `Rule.meaning`.
    shares: Mapping[str, float]
    nearest: Sequence[str]


class Examples(Protocol):
    def vote(self, text: str) -> Vote | None: ...

    def rank(self, text: str, options: Sequence[str]) -> list[int]:
        """The options' indexes, the nearest in meaning first."""


@dataclass(frozen=True)
class Remark:
    """With no intent, it is known to be other talk."""

    reading: Reading
    # "whole" is a template with nothing around it.
    by: Literal["whole", "template", "words", "meaning"]
    likeness: float = 1.0


class Remarks:
    def __init__(
        self,
        templates: Templates,
        lists: Lists,
        labels: Labels,
        lexicon: Lexicon,
        examples: Examples | None,
    ) -> None:
        self._labels = labels
        self._templates, self._lexicon, self._examples = templates, lexicon, examples
        self._mentions = {name: Mentions(values) for name, values in lists.items()}
        rules = templates.rules
        self._by_words = {lexicon.spelled(t): rule for rule in rules for t in rule.examples}
        # Each with the words that its examples use.
        self._with_examples = {
            rule: frozenset(lexicon.spelled(" ".join(rule.examples)))
            for rule in rules
            if rule.examples and rule.intent
        }
        self._starts = [
            (words, rule) for rule in rules for s in rule.starts for words, _ in templates.every(s)
        ]
        self._by_method = {rule.method: rule for rule in rules if rule.method}

    def read(self, text: str, typed: bool = False) -> Remark | None:
        words = self._lexicon.spelled(text)
        fluent = self._lexicon.fluent(words, known=words)
        if not fluent:
            return None
        # First, so that a typed "Zoë" isn't taken for the list's "Zoe".
        found = (typed and self._with_a_new_name(text)) or self._by_template(words, fluent)
        return (
            found
            or self._by_its_start(fluent, text if typed else "")
            or self._by_key_words(fluent)
            or self._by_meaning(fluent)
        )

    def in_their_own_words(self, text: str, clear: bool) -> Reading | None:
        """Where a question takes any words at all: the words, then the parts that suit them.

        Words that may be misheard are left out, so that the host never says them.
        """
        rule, lexicon = self._by_method.get("own_words"), self._lexicon
        words = lexicon.fluent(lexicon.spelled(text), known=lexicon.spelled(text))
        if rule is None or not lexicon.could_be_a_challenge(words):
            return None
        options = self._labels.get("part_meaning", {})
        order = self._examples.rank(text, list(options.values())) if self._examples else []
        suited = (list(options)[index] for index in order)
        said = lexicon.without_its_frame(printable(text)) if clear else ""
        return _sure(rule, Intent(rule.intent, (said,), " ".join(suited)))

    def names_a_thing(self, text: str) -> bool:
        """As "a scary monster" does, and "that was scary" doesn't."""
        return not self._lexicon.articles.isdisjoint(self._lexicon.spelled(text)[:1])

    def opposes(self, intent: Intent | None, text: str) -> bool:
        """Whether these words refuse this change, or ask for its opposite."""
        words = self._lexicon.spelled(text)
        dials = (d for d in self._lexicon.dials.values() if intent in d.intents.values())
        return any((turn := dial.turn(words)) and turn.intent != intent for dial in dials)

    def _by_template(self, words: Words, fluent: Words) -> Remark | None:
        for each in dict.fromkeys((words, fluent, *self._lexicon.trimmed(fluent))):
            reading: Reading | None
            if found := self._templates.match(each):
                reading = _sure(*found, len(each))
            elif rule := self._by_words.get(each):
                reading = self._filled(rule, each)
            else:
                continue
            if reading:
                return Remark(reading, "whole" if len(each) >= len(fluent) else "template")
        return None

    def _with_a_new_name(self, text: str) -> Remark | None:
        typed = typed_words(text)
        for at, word in enumerate(typed):
            name = as_a_name(word)
            spelled = self._lexicon.spelled(name)
            known = next(self._mentions["person"].find(spelled), None)
            respelled = known and known.value.casefold() != name.casefold() and not name.isascii()
            if respelled or not (known or self._lexicon.common.issuperset(spelled)):
                stand_in = NEW_NAME + word[len(name) :]
                words = self._lexicon.spelled(" ".join((*typed[:at], stand_in, *typed[at + 1 :])))
                found = self._by_template(words, words) or self._counted(words)
                if found and (intent := found.reading.intent) and intent.args == (NEW_NAME,):
                    named = replace(found.reading, intent=replace(intent, args=(name,)))
                    return replace(found, reading=named)
                if (
                    found
                    and found.reading.rule
                    and found.reading.rule is self._by_method.get("headcount")
                ):
                    return found
        return None

    def _by_its_start(self, fluent: Words, typed: str) -> Remark | None:
        for words in self._lexicon.trimmed(fluent):
            for start, rule in self._starts:
                tail = words[len(start) :]
                # A strange name is often heard as several short words.
                longest = _LONGEST_TAIL * (2 if rule.method == "name" and not typed else 1)
                if words[: len(start)] != start or not 0 < len(tail) <= longest:
                    continue
                intent = Intent(rule.intent, tuple(rule.args), rule.manner)
                if rule.method == "name":
                    if tail[0] in self._lexicon.never_names:
                        continue
                    name = self._typed_name(typed, tail)
                    intent = Intent(rule.intent, name, "" if name else "unheard")
                return Remark(_sure(rule, intent, len(start)), "words")
        return None

    def _typed_name(self, text: str, tail: Words) -> tuple[str, ...]:
        """With its own spelling. A name that was only heard may be garbled, and is left out."""
        typed = typed_words(text)
        runs = (typed[n : n + k] for n in range(len(typed)) for k in range(1, _LONGEST_NAME + 1))
        names = (" ".join(run) for run in runs if self._lexicon.spelled(" ".join(run)) == tail)
        return tuple(filter(None, [as_a_name(next(names, ""))]))

    def _by_key_words(self, words: Words) -> Remark | None:
        """Only where every word belongs to the subject."""
        lexicon, telling = self._lexicon, set(words) - self._lexicon.small
        for method, rule in self._by_method.items():
            dial = lexicon.dials.get(method)
            if dial and dial.is_named(words) and dial.vocabulary >= telling:
                reading = self._turned(rule, dial, words, may_ask=False)
            elif method == "agreement" and lexicon.agreement.vocabulary >= telling:
                reading = self._agreed(rule, words)
            else:
                continue
            if reading:
                return Remark(replace(reading, span=len(words)), "words")
        return self._counted(words)

    def _counted(self, words: Words) -> Remark | None:
        rule, mentions = self._by_method.get("headcount"), self._mentions
        between = self._lexicon.between_names
        count = rule and headcount(words, mentions["person"], mentions["company"], between)
        if not rule or not count:
            return None
        return Remark(_sure(rule, Intent(rule.intent, (str(count),)), len(words)), "whole")

    def _by_meaning(self, words: Words) -> Remark | None:
        texts = dict.fromkeys(map(" ".join, (words, tuple(self._masked(words)))))
        votes = [vote for text in texts if self._examples and (vote := self._examples.vote(text))]
        ranked = [
            (vote.shares[rule.meaning] - vote.shares[""] / 2, rule, vote)
            for vote in votes
            for rule in self._with_examples
        ]
        if not ranked:
            return None
        share, rule, vote = max(ranked, key=lambda each: each[0])
        # A remark may be between two topics of chat, and is chat either way.
        kin = (s for s, r, v in ranked if v is vote and r is not rule and r.intent == rule.intent)
        share += max(0, *(each + vote.shares[""] / 2 for each in kin), 0) / 2
        strange = self._lexicon.household.intersection(words) - self._with_examples[rule]
        if share < (_ALIKE_IN_PASSING if strange else ALIKE):
            return None
        # "I'm not sad" is nearest to "I'm sad".
        near = [text for text in vote.nearest if text in rule.examples][:3]
        denied = (self._denies(self._lexicon.spelled(text)) for text in near)
        if not rule.method and self._denies(words) not in denied:
            return None
        reading = self._filled(rule, words)
        if reading is None:
            return None
        sure = rule.care == "none" or (rule.care == "some" and share >= VERY_ALIKE)
        return Remark(reading if sure else reading.doubted(), "meaning", share)

    def _masked(self, words: Words) -> Iterator[str]:
        done = 0
        for mention in self._mentions["player"].find(words):
            yield from (*words[done : mention.start], SOMEONE)
            done = mention.end
        yield from words[done:]

    def _denies(self, words: Words) -> bool:
        return not self._lexicon.denials.isdisjoint(words)

    def _filled(self, rule: Rule, words: Words) -> Reading | None:
        if dial := self._lexicon.dials.get(rule.method):
            return self._turned(rule, dial, words, may_ask=True)
        if rule.method == "agreement":
            return self._agreed(rule, words)
        args = tuple(rule.args) or tuple(
            mention.value
            for slot in slots_of(rule.say)
            for mention in list(self._mentions[slot].find(_without_possessives(words)))[-1:]
        )
        if rule.needs_args and not args:
            return None
        return _sure(rule, Intent(rule.intent, args, rule.manner), len(words))

    def _turned(self, rule: Rule, dial: Dial, words: Words, may_ask: bool) -> Reading | None:
        turn, named = dial.turn(words), dial.setter and dial.subjects.intersection(words)
        if turn and turn.intent is None:
            return Reading()
        if named and not self._denies(words):
            for number in self._mentions[dial.setter].find(words):
                if self._lexicon.is_a_target(words, number.start, number.end):
                    return _sure(rule, Intent(dial.setter, (number.value,)))
        if turn and turn.intent:
            reading = _sure(rule, turn.intent)
            return reading if turn.asked_for else reading.doubted()
        return _sure(rule, Intent(dial.setter)) if named and may_ask else None

    def _agreed(self, rule: Rule, words: Words) -> Reading | None:
        sides = self._lexicon.agreement.sides(words)
        # "Don't turn it up" is no answer to anything.
        if not self._lexicon.agreement.is_about_agreeing(words):
            return None
        return _sure(rule, sides.pop()) if sides in ({YES}, {NO}) else None


def _sure(rule: Rule, intent: Intent, span: int = 0) -> Reading:
    return Reading(intent, "act", rule, span=span) if rule.intent else Reading(span=span)


def _without_possessives(words: Words) -> Words:
    return tuple(word.removesuffix("'s") for word in words)
