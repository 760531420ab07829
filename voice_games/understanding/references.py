"""A child's own words for a thing that can be chosen: "the kitty", "sparkly", "one with a hat".

This finds all the things of the game that fit. Which of them is on offer is for `offers.py`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz import fuzz, process

from voice_games.core.intent import CHOICE, GUESSED, LOOSELY, NEAREST, ONE_OF, Intent
from voice_games.prompts import Cost, Rule
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.examples import Meanings
from voice_games.understanding.lexicon import Lexicon, lisped
from voice_games.understanding.templates import Templates, Words, slots_of
from voice_games.understanding.wishes import Wish

# How much a word says about a thing.
_NAME, _OTHER_NAME, _ITS_OWN_TRAIT, _TRAIT, _IN_ITS_DESCRIPTION = 8, 6, 3, 2, 1
# As a likeness, this is worth a proposal, unless the line is plainly something else.
_IN_PART = 0.3
_MOST_TELLING_WORDS, _MOST_BESIDE_A_PLACE, _MOST_STRANGE_WORDS = 7, 1, 3
_MOST_WITH_A_NAME = 2
# Out of 100.
_SPELLED_NEARLY, _SHORTEST_MISSPELLED = 75, 5


@dataclass(frozen=True)
class _Thing:
    value: str
    # By word and by stem.
    weights: Mapping[str, int]
    # Those that it is only like. A dragon is offered for a dinosaur, and not just given.
    likenesses: frozenset[str]
    kinds: frozenset[str]
    about: str

    def fit(self, stems: Iterable[str]) -> int:
        return sum(self.weights.get(stem, 0) for stem in {*stems})


@dataclass(frozen=True)
class Reference:
    candidate: Candidate
    # It outweighs a remark that has the same words.
    comes_first: bool = False

    @property
    def is_a_guess(self) -> bool:
        return self.candidate.likeness == _IN_PART


class References:
    def __init__(self, templates: Templates, lexicon: Lexicon, model: Meanings | None) -> None:
        self._lists, self._lexicon, self._model = templates.lists, lexicon, model
        self._rule = next((rule for rule in templates.rules if rule.reference), None)

    def find(self, fluent: Words, may_guess: bool) -> Reference | None:
        rule, wish = self._rule, self._lexicon.wishes.read(fluent) if self._rule else None
        if not (rule and wish and self._things) or wish.telling[_MOST_TELLING_WORDS:]:
            return None
        # As in "ear wax".
        joined = "".join(wish.telling)
        stems = [self._stem(w) for w in ([joined] if f"={joined}" in self._known else wish.telling)]
        kinds = {stem for stem in stems for thing in self._things if stem in thing.kinds}
        things = [each for each in self._things if not kinds or each.kinds & kinds]
        stems = [stem for stem in stems if stem not in kinds]
        anything, specific = rule.reference == "anything", wish.has_one or bool(kinds)
        pointed = wish.is_pointed or specific

        def found(intent: Intent, likeness: float, cost: Cost = rule.cost) -> Reference:
            meant = Candidate(intent, replace(rule, cost=cost), "subject", fluent, likeness)
            return Reference(meant, comes_first=likeness == 1)

        if wish.place and specific and not (self._known & {*stems} or stems[_MOST_BESIDE_A_PLACE:]):
            # "What was the middle one?" and "I missed the middle one" don't take it.
            sure = 0 if stems else 1
            return None if wish.is_a_question else found(Intent(CHOICE, (wish.place,)), sure)
        stems = stems or [stem for stem in map(self._stem, wish.vague) if stem in self._known]
        if not stems:
            return None
        whole = [each for each in things if each.weights.keys() >= {*stems}]
        if best := [each for each in whole if each.fit(stems) == max(t.fit(stems) for t in whole)]:
            if wish.is_a_question:
                return found(replace(_one_of(rule, best), manner=LOOSELY), _IN_PART, "nothing")
            named = not best[1:] and all(best[0].weights[stem] >= _OTHER_NAME for stem in stems)
            move = Intent(rule.intent, (best[0].value,)) if named else _one_of(rule, best)
            if all(each.likenesses & {*stems} for each in best):
                move = replace(move, manner=GUESSED)
            return found(move, float(anything or pointed))
        if not anything:
            by_name = [each for each in things if _NAME in map(each.weights.get, stems)]
            in_passing = self._lexicon.household & {*wish.telling} or stems[_MOST_WITH_A_NAME:]
            is_clear = len(by_name) == 1 and pointed and not in_passing
            return found(Intent(rule.intent, (by_name[0].value,)), 0) if is_clear else None
        if not (may_guess and (specific or self._is_a_wish(wish, stems))):
            return None
        ranked = self._nearest(wish.telling, things, stems)
        if partly := [each for each in ranked if each.fit(stems) >= _TRAIT]:
            intent = replace(_one_of(rule, partly), manner=LOOSELY)
        else:
            intent = Intent(NEAREST, (rule.intent,), ranked=tuple(each.value for each in ranked))
        return found(intent, 1 if wish.is_to_become else _IN_PART, "nothing")

    def _is_a_wish(self, wish: Wish, stems: list[str]) -> bool:
        """For a part, and not for a drink."""
        strange = {word for word in wish.telling if self._stem(word) not in self._known}
        fit = max(thing.fit(stems) for thing in self._things)
        if wish.is_to_become or (fit >= _OTHER_NAME and len(strange) <= _MOST_STRANGE_WORDS):
            return True
        if self._lexicon.household & strange:
            return wish.is_pointed and fit >= _TRAIT and len(strange) == 1
        lone_word = not wish.telling[1:] and self._lexicon.wishes.is_a_thing(wish.telling[0])
        return wish.is_pointed or lone_word

    def _nearest(self, words: Words, things: list[_Thing], stems: list[str]) -> list[_Thing]:
        about = [each.about for each in self._things]
        order = self._model.rank(" ".join(words), about) if self._model else []
        by_meaning = [self._things[n] for n in order or range(len(about))]
        return sorted((each for each in by_meaning if each in things), key=lambda t: -t.fit(stems))

    def _stem(self, word: str) -> str:
        """Its key. "Scary" isn't "scared", but an unknown word may be a child's go at a name."""
        stem = self._lexicon.wishes.stem(word)
        if f"={word}" in self._known and stem not in self._names:
            return f"={word}"
        if stem in self._known or word in self._lexicon.common:
            return stem
        lisping = {*"wf"} & {*word} and self._by_lisp.get(lisped(stem))
        near = process.extractOne(
            stem, self._names, scorer=fuzz.ratio, score_cutoff=_SPELLED_NEARLY
        )
        return lisping or (near[0] if near and len(stem) > _SHORTEST_MISSPELLED else stem)

    @cached_property
    def _names(self) -> list[str]:
        return [
            s
            for each in self._things
            for s, weight in each.weights.items()
            if weight == _NAME and s.isalpha()
        ]

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(stem for each in self._things for stem in (*each.weights, *each.kinds))

    @cached_property
    def _by_lisp(self) -> dict[str, str]:
        return {lisped(stem): stem for stem in sorted(self._known)}

    @cached_property
    def _things(self) -> list[_Thing]:
        assert self._rule
        (slot,) = slots_of(self._rule.say)
        return [self._thing(slot, value) for value in self._lists.get(slot, ())]

    def _thing(self, slot: str, value: str) -> _Thing:
        assert self._rule
        wishes = self._lexicon.wishes

        def words(suffix: str) -> list[str]:
            names = self._lists.get(slot + suffix, {}).get(value, ())
            return [word for name in names for word in name if word not in wishes.says_nothing]

        def stems(*some: Iterable[str]) -> list[str]:
            return [
                key for each in some for word in each for key in (f"={word}", wishes.stem(word))
            ]

        names, kinds = words(""), frozenset(stems(words("_kind"), *wishes.others(words("_kind"))))
        others, like = wishes.others(names)
        weights: dict[str, int] = {}
        facts = stems(names, others)
        if self._rule.reference != "names":
            traits = words("_traits")
            facts += stems(traits, words("_about"))
            weights |= dict.fromkeys(stems(words("_about")), _IN_ITS_DESCRIPTION)
            weights |= dict.fromkeys(stems(*wishes.others(traits)), _TRAIT)
            weights |= dict.fromkeys(stems(like, traits), _ITS_OWN_TRAIT)
        weights |= dict.fromkeys(stems(others), _OTHER_NAME) | dict.fromkeys(stems(names), _NAME)
        about = ", ".join(dict.fromkeys((*names, *others, *like)))
        return _Thing(value, weights, frozenset(weights).difference(facts), kinds, about)


def _one_of(rule: Rule, things: list[_Thing]) -> Intent:
    return Intent(ONE_OF, (rule.intent, *(each.value for each in things)))
