"""Sentence templates: matching them and listing what they allow. The only user of hassil."""

import itertools
import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

import hassil

from voice_games.core.intent import Intent
from voice_games.prompts import Rule

Words: TypeAlias = tuple[str, ...]
# List name, then value, then that value's names.
Lists: TypeAlias = Mapping[str, Mapping[str, Sequence[Words]]]
# A sentence, and the (slot, value) pairs that it fills.
Sample: TypeAlias = tuple[Words, tuple[tuple[str, str], ...]]
_Combine: TypeAlias = Callable[[list[list[Sample]]], Iterable[tuple[Sample, ...]]]


class Templates:
    def __init__(self, rules: Sequence[Rule], lists: Lists, fragments: Mapping[str, str]) -> None:
        self.rules = rules
        # The rules in the narrow decoder's grammar, which leaves out remarks.
        self.narrow_rules = [rule for rule in rules if not rule.remark]
        self.lists = lists
        self._fragments, self._fragment_pairs = fragments, frozenset(fragments.items())
        # An intent's arguments are the slots of its fullest wording.
        general = sorted(
            (rule for rule in reversed(rules) if rule.say and not rule.args),
            key=lambda rule: len(slots_of(rule.say)),
        )
        self._slots = {rule.intent: slots_of(rule.say) for rule in general}

    def match(self, words: Words) -> tuple[Rule, Intent] | None:
        """Returns the first rule with a template that is exactly these words, and its intent."""
        # hassil tries every sentence and value, so it is given only those that could fit.
        said = frozenset(words)
        for rule, template, known, needed in self._sentences if words else ():
            if said <= known and not any(map(said.isdisjoint, needed)):
                used = _contents(template, self._fragment_pairs)[1]
                intents = hassil.Intents(
                    language="en",
                    intents={"": _as_an_intent(template)},
                    slot_lists={name: _slot_list(name, self.lists[name], said) for name in used},
                    expansion_rules=self._parsed_fragments,
                )
                if result := hassil.recognize(" ".join(words), intents):
                    filled = [(slot.name, slot.value) for slot in result.entities_list]
                    return rule, self.intent(rule, filled)
        return None

    def with_rules(self, rules: Sequence[Rule]) -> "Templates":
        return Templates(rules, self.lists, self._fragments)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset[str]().union(*(known for _, _, known, _ in self._sentences))

    @cached_property
    def _parsed_fragments(self) -> dict[str, hassil.Sentence]:
        return {name: _parsed(text) for name, text in self._fragments.items()}

    @cached_property
    def _words_in_list(self) -> dict[str, frozenset[str]]:
        return {
            name: frozenset(word for names in values.values() for each in names for word in each)
            for name, values in self.lists.items()
        }

    @cached_property
    def _sentences(self) -> list[tuple[Rule, str, frozenset[str], list[frozenset[str]]]]:
        """An index for ruling templates out quickly.

        Each entry has a rule, a template, all the words that the template allows, and a set of
        words for each of its required parts.
        """
        return [
            (rule, text, self._words_of(words, lists), [self._words_of(*each) for each in needed])
            for rule in self.rules
            for text in rule.sentences
            for words, lists, needed in [_contents(text, self._fragment_pairs)]
        ]

    def _words_of(self, own: frozenset[str], lists: frozenset[str]) -> frozenset[str]:
        return own.union(*(self._words_in_list[name] for name in lists)) if lists else own

    def intent(self, rule: Rule, filled: Iterable[tuple[str, str]]) -> Intent:
        values = dict(filled)
        args = rule.args or [values[s] for s in self._slots.get(rule.intent, ()) if s in values]
        return Intent(rule.intent, tuple(sorted({*args}) if rule.any_order else args), rule.manner)

    def every(self, template: str) -> list[Sample]:
        """Expands a template into all of its sentences. Use it only on small templates."""
        return self._samples(_parsed(template).expression, lambda parts: itertools.product(*parts))

    def cover(self, template: str) -> list[Sample]:
        """Expands a template into a few sentences that between them use every alternative.

        A recogniser only counts word pairs, and the full list would run to tens of thousands.
        """
        return self._samples(_parsed(template).expression, _side_by_side)

    def with_usual_names(self) -> "Templates":
        """Returns a copy with no rules, whose lists have each value's usual name and no aliases."""
        lists = {
            name: {value: names[:1] for value, names in values.items()}
            for name, values in self.lists.items()
        }
        return Templates((), lists, self._fragments)

    def _samples(self, expression: hassil.Expression, combine: _Combine) -> list[Sample]:
        match expression:
            case hassil.TextChunk():
                return [(tuple(expression.text.split()), ())]
            case hassil.RuleReference():
                fragment = _parsed(self._fragments[expression.rule_name])
                return self._samples(fragment.expression, combine)
            case hassil.ListReference():
                return [
                    (name, ((expression.slot_name, value),))
                    for value, names in self.lists[expression.list_name].items()
                    for name in names
                ]
        assert isinstance(expression, hassil.Group)
        parts = [self._samples(item, combine) for item in expression.items]
        if isinstance(expression, hassil.Alternative):
            return [sample for part in parts for sample in part]
        any_order = isinstance(expression, hassil.Permutation)
        orders = itertools.permutations(parts) if any_order else [parts]
        return [_joined(pieces) for order in orders for pieces in combine(list(order))]


def slots_of(say: str) -> tuple[str, ...]:
    return tuple(name for _, name, _, _ in string.Formatter().parse(say) if name)


def phrases_of(templates: Iterable[str]) -> list[Words]:
    """Expands templates that have no slots into all of their sentences."""
    plain = Templates((), {}, {})
    return [words for template in templates for words, _ in plain.every(template)]


@cache
def _parsed(template: str) -> hassil.Sentence:
    return hassil.parse_sentence(template)


@cache
def _as_an_intent(template: str) -> hassil.intents.Intent:
    return hassil.intents.Intent("", [hassil.IntentData([template])])


class _Contents(NamedTuple):
    words: frozenset[str] = frozenset()
    lists: frozenset[str] = frozenset()
    # The words and lists of each piece that can't be left out.
    needed: tuple[tuple[frozenset[str], frozenset[str]], ...] = ()


@cache
def _contents(template: str, fragments: frozenset[tuple[str, str]]) -> _Contents:
    """Returns the words and lists that a template can use, and those that it requires."""

    def of(expression: hassil.Expression) -> _Contents:
        match expression:
            case hassil.RuleReference():
                return _contents(dict(fragments)[expression.rule_name], fragments)
            case hassil.ListReference():
                parts, needed = [_Contents(lists=frozenset([expression.list_name]))], True
            case hassil.TextChunk():
                parts = [_Contents(frozenset(expression.text.split()))]
                needed = bool(parts[0].words)
            case _:
                assert isinstance(expression, hassil.Group)
                parts = list(map(of, expression.items))
                needed = all(part.needed for part in parts)
        words = frozenset[str]().union(*(part.words for part in parts))
        lists = frozenset[str]().union(*(part.lists for part in parts))
        if isinstance(expression, hassil.Sequence | hassil.Permutation):
            return _Contents(words, lists, tuple(each for part in parts for each in part.needed))
        return _Contents(words, lists, ((words, lists),) if needed else ())

    return of(_parsed(template).expression)


def _slot_list(
    name: str, values: Mapping[str, Sequence[Words]], said: frozenset[str]
) -> hassil.SlotList:
    pairs = [(" ".join(n), v) for v, names in values.items() for n in names if said.issuperset(n)]
    return hassil.TextSlotList.from_tuples(pairs, allow_template=False, name=name)


def _side_by_side(parts: list[list[Sample]]) -> Iterable[tuple[Sample, ...]]:
    """Combines the parts' samples row by row, like `zip`, repeating the shorter lists."""
    if not all(parts):
        return []
    # A shorter list starts one further on each time that it repeats, to make new word pairs.
    rows = range(max(map(len, parts), default=1))
    return (tuple(part[(row + row // len(part)) % len(part)] for part in parts) for row in rows)


def _joined(pieces: Iterable[Sample]) -> Sample:
    words: Words = ()
    filled: tuple[tuple[str, str], ...] = ()
    for more_words, more_filled in pieces:
        words += more_words
        filled += more_filled
    return words, filled
