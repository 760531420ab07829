"""Fills an intent's arguments with the things that the model says were chosen in a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from voice_games.core.intent import NEAREST, Intent, Manner
from voice_games.prompts import Rule
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.mentions import Mention, Mentions, as_a_name, typed_words
from voice_games.understanding.reading import Reading
from voice_games.understanding.references import References
from voice_games.understanding.templates import slots_of
from voice_games.understanding.vocabulary import MINUTES

# The probability of the "chosen" role at which a word counts as chosen, and the least at which it
# may still fill a slot.
_CHOSEN, _WORTH_TRYING = 0.5, 0.15
# When a fact is asked for, a word scores 1 - `_IN_PASSING` * P(it was only said in passing).
# `_DOUBT` is added to the best rival value's probability, so that no value is ever certain.
_IN_PASSING, _DOUBT = 0.35, 0.025
# The most mentions tried for each of a slot's lists, and the most words in a new name.
_OPTIONS_A_SLOT, _LONGEST_NEW_NAME = 5, 2
# These lists accept any typed word as a value.
_OPEN_LISTS = {"person", "word"}


class Slot(NamedTuple):
    lists: tuple[str, ...]
    optional: bool


class Filled(NamedTuple):
    intent: Intent
    # The probability that these are the arguments that were meant.
    probability: float = 1.0
    # The indexes of the words that named the arguments.
    used: frozenset[int] = frozenset()


class _Named(NamedTuple):
    """A value that could fill a slot, with the indexes of the words that name it."""

    value: str
    places: frozenset[int]
    probability: float


def slots_for(rules: Sequence[Rule]) -> list[Slot]:
    """Returns the slots of rules that share a label: from `takes`, or else from their `say`."""
    if takes := next((rule.takes for rule in rules if rule.takes), None):
        return [Slot(tuple(each.strip("?").split("|")), each.endswith("?")) for each in takes]
    forms = [slots_of(rule.say) for rule in rules if rule.say and not rule.args]
    fullest = max(forms, key=len, default=())
    shorter = [form for form in forms if len(form) < len(fullest)]
    return [Slot((name,), any(name not in form for form in shorter)) for name in fullest]


class SlotFiller:
    """Fills the slots of one line's meanings. `typed` is the line's text, or "" for speech."""

    def __init__(
        self,
        reading: Reading,
        typed: str,
        lexicon: Lexicon,
        mentions: Mentions,
        references: References,
    ) -> None:
        self._words, self._roles, self._typed = reading.words, reading.roles, typed
        self._lexicon, self._mentions, self._references = lexicon, mentions, references

    def fill(self, rules: Sequence[Rule], used: frozenset[int], is_last: bool) -> Filled | None:
        """Returns the rules' intent with its arguments, or None if a required one is missing.

        `used` has the indexes of the words that an earlier meaning of the line has taken.
        """
        rule, slots = rules[0], slots_for(rules)
        intent = Intent(rule.intent, tuple(rule.args), rule.manner)
        chance = [0 if n in used else each.chosen for n, each in enumerate(self._roles)]
        # The threshold adapts, since the model may be sure of the intent but not of its words.
        enough = max(_WORTH_TRYING, min(_CHOSEN, 0.6 * max(chance)))
        chosen = [n for n, each in enumerate(chance) if each >= enough]
        if rule.args or not (slots or rule.method == "headcount"):
            return Filled(intent)
        if rule.method == "headcount":
            return self._headcount(intent, chosen)
        if several := next((each.several for each in rules if each.several), None):
            return self._listed(intent, slots[0], several, chance)
        # If more meanings follow, this one gets only the first unbroken run of chosen words.
        if not is_last:
            chosen = [n for k, n in enumerate(chosen) if n - k == chosen[0]]
        found = self._named(intent, rules, slots, chance, is_last)
        unused = {*chosen} - (found.used if found else set())
        # "Mary Jane" is a new name, though the lists have Mary.
        if unused and (unused == {*chosen} or _OPEN_LISTS.intersection(slots[0].lists)):
            # Don't fall back on the bare intent: "what's a yeti?" isn't "what does that mean?".
            is_unknown = unused == {*chosen} and max(chance) >= _CHOSEN
            return self._in_her_own_words(intent, slots[0], chosen) or (
                None if is_unknown else found
            )
        return found

    def _named(
        self,
        intent: Intent,
        rules: Sequence[Rule],
        slots: list[Slot],
        chance: list[float],
        is_last: bool,
    ) -> Filled | None:
        """Assigns mentions to slots without overlap, covering as many chosen words as possible."""
        if is_a_fact := rules[0].is_harmless:
            # A fact may be about any thing in the line, and a wrong answer is harmless.
            chance = [1 - _IN_PASSING * each.passing for each in self._roles]
        second = [each.second for each in self._roles] if any(r.ordered for r in rules) else chance
        options = [
            [*self._options(slot, second if n == 1 else chance), *[None] * slot.optional]
            for n, slot in enumerate(slots)
        ]
        ways = ([each for each in way if each] for way in product(*options))
        apart = (way for way in ways if len(_places(way)) == sum(len(e.places) for e in way))
        sureness = [max(pair) for pair in zip(chance, second, strict=True)]

        def worth(way: list[_Named]) -> float:
            """Scores an assignment by the chosen words it covers, then by its probabilities."""
            beside = sum(sureness[n] >= _CHOSEN or -0.01 for n in _places(way))
            return beside + sum(round(each.probability - _CHOSEN, 1) for each in way) / 2

        may_be_bare = any(rule.say and not slots_of(rule.say) for rule in rules)
        best = max((way for way in apart if way or may_be_bare), key=worth, default=None)
        if best is None:
            return None
        values = [each.value for each in best]
        # Unused mentions lower the probability: "blue, green" names two values for one slot.
        spare = {e for some in options for e in some if e and not e.places & _places(best)}
        rivals = (e.probability for e in spare if is_last and e.value not in values)
        doubt = max(rivals, default=0) + _DOUBT
        probability = (
            1 if is_a_fact else prod(e.probability / (e.probability + doubt) for e in best)
        )
        args = sorted({*values}) if any(rule.any_order for rule in rules) else values
        return Filled(replace(intent, args=tuple(args)), probability, _places(best))

    def _options(self, slot: Slot, chance: list[float]) -> list[_Named]:
        """Returns the mentions that could fill the slot. If there are too many, keeps the last."""
        found: dict[_Named, None] = {}
        for name in slot.lists:
            for each in self._found(name):
                places = range(each.start, each.end)
                found[_Named(each.value, frozenset(places), max(chance[n] for n in places))] = None
            found |= dict.fromkeys(self._split_names(name))
        likely = [each for each in found if each.probability >= _WORTH_TRYING]
        return sorted(likely, key=lambda each: min(each.places))[
            -_OPTIONS_A_SLOT * len(slot.lists) :
        ]

    def _found(self, list_name: str) -> Iterator[Mention]:
        if list_name == MINUTES:
            return self._lexicon.durations.find(self._words)
        return self._mentions.overlapping(list_name, self._words)

    def _split_names(self, list_name: str) -> Iterator[_Named]:
        """Yields two-word names, even if their words are apart or reversed.

        For example, "blue eyes" is in "are my eyes really blue" and in "brown eyes, no, blue".
        """
        chance = [each.chosen for each in self._roles]
        for at, word in enumerate(self._words):
            for other, noun in enumerate(self._words if chance[at] >= _CHOSEN else ()):
                if value := self._mentions.value_of(list_name, (word, noun)):
                    yield _Named(value, frozenset((at, other)), chance[at])

    def _in_her_own_words(self, intent: Intent, slot: Slot, chosen: list[int]) -> Filled | None:
        """Interprets chosen words that are in no list: as a thing's description, or a new name."""
        words = tuple(self._words[n] for n in chosen)
        sureness, found = min(1, max(self._roles[n].chosen for n in chosen) / _CHOSEN), None
        if (rule := self._references.rule) and rule.intent == intent.name:
            found = self._references.find(words, self._words[chosen[-1] + 1 :][:1])
            # A lone word that names nothing in any theme was probably misheard.
            is_strange = not (self._words[1:] or self._lexicon.synonyms.is_a_thing(words[0]))
            found = None if is_strange and found and found.name == NEAREST else found
        elif _OPEN_LISTS.intersection(slot.lists) and len(words) <= _LONGEST_NEW_NAME:
            spelled = self._lexicon.spelled
            typed = (each for each in typed_words(self._typed) if {*spelled(each)} & {*words})
            if name := as_a_name(" ".join(dict.fromkeys(typed))):
                found = replace(intent, args=(name,))
            elif slot.optional:
                # A name that was only heard may be garbled, and is left out.
                found = replace(intent, manner=Manner.UNHEARD)
        return Filled(found, sureness, frozenset(chosen)) if found else None

    def _listed(
        self, intent: Intent, slot: Slot, several: tuple[int, int], chance: list[float]
    ) -> Filled | None:
        """Fills a slot that takes several values, as in "two greens, a blue and a blue"."""
        counts = {each.end: int(each.value) for each in self._mentions.find("so_many", self._words)}
        twice = {each.start for each in self._mentions.find("twice", self._words)}
        values = [
            value
            for each in self._mentions.find(slot.lists[0], self._words)
            if max(chance[each.start : each.end]) >= _WORTH_TRYING
            for value in [each.value] * counts.get(each.start, 1 + (each.end in twice))
        ]
        fits = several[0] <= len(values) <= several[1]
        return Filled(replace(intent, args=tuple(values))) if fits else None

    def _headcount(self, intent: Intent, chosen: list[int]) -> Filled | None:
        """Counts the people in a line such as "me, Xiomara and my two brothers"."""
        count, words = 0, [word if n in chosen else "" for n, word in enumerate(self._words)]
        for name in ("company", "person"):
            for each in self._mentions.find(name, tuple(words)):
                count += int(each.value) if name == "company" else 1
                words[each.start : each.end] = [""] * (each.end - each.start)
        count += sum(word not in self._lexicon.common for word in filter(None, words))
        return Filled(replace(intent, args=(str(count),))) if count else None


def _places(named: Sequence[_Named]) -> frozenset[int]:
    return frozenset[int]().union(*(each.places for each in named))
