"""Finds the things that fit a child's own description: "kitty", "sparkly", "with a hat".

The trained model has already picked those words out of the line. `offers.py` then narrows the
result to the things on offer.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz import fuzz, process

from voice_games.core.intent import NEAREST, ONE_OF, Intent, Manner
from voice_games.understanding.embeddings import Embedder, nearest_first
from voice_games.understanding.lexicon import Lexicon, lisped
from voice_games.understanding.templates import Templates, Words, slots_of

# The weight of a matching word, by how it relates to the thing.
_NAME, _OTHER_NAME, _ITS_OWN_TRAIT, _TRAIT, _IN_ITS_DESCRIPTION = 8, 6, 3, 2, 1
# A misspelt name needs this similarity, out of 100, and a stem of more than this many letters.
_SPELLED_NEARLY, _SHORTEST_MISSPELLED = 75, 5


@dataclass(frozen=True)
class _Thing:
    value: str
    # The weight of each word that describes the thing, keyed both by "=word" (exact) and by stem.
    weights: Mapping[str, int]
    # The keys of `weights` that the thing only resembles. Asked for a dinosaur, the host suggests a
    # dragon rather than choosing it outright.
    likenesses: frozenset[str]
    kinds: frozenset[str]
    # The thing's names and likenesses as one text, for the sentence model to compare.
    about: str

    def fit(self, stems: Iterable[str]) -> int:
        return sum(self.weights.get(stem, 0) for stem in {*stems})


class References:
    def __init__(self, templates: Templates, lexicon: Lexicon, model: Embedder | None) -> None:
        self._lists, self._lexicon, self._model = templates.lists, lexicon, model
        self._synonyms = lexicon.synonyms
        self.rule = next((rule for rule in templates.rules if rule.reference), None)

    def describes(self, word: str) -> bool:
        """Whether the word is any thing's name, kind or trait, or something that it resembles."""
        return self._stem(word) in self._known and word not in self._synonyms.says_nothing

    def find(self, chosen: Words, after: Words) -> Intent | None:
        """Returns the move that the `chosen` words describe, or a `ONE_OF` or `NEAREST` intent.

        `after` may give the kind of thing, as "eyes" does after "angry". None if nothing fits.
        """
        rule, telling = self.rule, [w for w in chosen if w not in self._synonyms.says_nothing]
        if not (rule and telling):
            return None
        # A name may arrive split in two, as "ear wax" for "earwax".
        joined = "".join(telling)
        stems = [self._stem(w) for w in ([joined] if f"={joined}" in self._known else telling)]
        said = *stems, *map(self._stem, after)
        kinds = {stem for stem in said for thing in self._things if stem in thing.kinds}
        things = [each for each in self._things if not kinds or each.kinds & kinds]
        if not (stems := [stem for stem in stems if stem not in kinds]):
            return None

        def one_of(some: list[_Thing]) -> Intent:
            return Intent(ONE_OF, (rule.intent, *(each.value for each in some)))

        if rule.reference != "anything":
            stems = [stem for stem in stems if stem in self._known] or stems
        whole = [each for each in things if each.weights.keys() >= {*stems}]
        if best := [each for each in whole if each.fit(stems) == max(t.fit(stems) for t in whole)]:
            named = not best[1:] and all(best[0].weights[stem] >= _OTHER_NAME for stem in stems)
            move = Intent(rule.intent, (best[0].value,)) if named else one_of(best)
            only_like_it = all(each.likenesses & {*stems} for each in best)
            return replace(move, manner=Manner.GUESSED) if only_like_it else move
        if rule.reference != "anything":
            return None
        order = nearest_first(self._model, " ".join(telling), [each.about for each in things])
        ranked = sorted((things[n] for n in order), key=lambda each: -each.fit(stems))
        if partly := [each for each in ranked if each.fit(stems) >= _TRAIT]:
            return replace(one_of(partly), manner=Manner.LOOSELY)
        return Intent(NEAREST, (rule.intent,), ranked=tuple(each.value for each in ranked))

    def _stem(self, word: str) -> str:
        """Returns the word's key in `_Thing.weights`.

        An exact word usually beats its stem, so "scary" doesn't match "scared". An unknown word may
        be matched as a lisped word or a misspelt name.
        """
        stem = self._synonyms.stem(word)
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
        slots = slots_of(self.rule.say) if self.rule else ()
        return [self._thing(slot, value) for slot in slots for value in self._lists.get(slot, ())]

    def _thing(self, slot: str, value: str) -> _Thing:
        assert self.rule
        synonyms = self._synonyms

        def words(suffix: str) -> list[str]:
            names = self._lists.get(slot + suffix, {}).get(value, ())
            return [word for name in names for word in name if word not in synonyms.says_nothing]

        def stems(*some: Iterable[str]) -> list[str]:
            return [
                key for each in some for word in each for key in (f"={word}", synonyms.stem(word))
            ]

        names, kinds = words(""), frozenset(stems(words("_kind"), *synonyms.others(words("_kind"))))
        others, like = synonyms.others(names)
        weights: dict[str, int] = {}
        facts = stems(names, others)
        if self.rule.reference != "names":
            traits = words("_traits")
            facts += stems(traits, words("_about"))
            weights |= dict.fromkeys(stems(words("_about")), _IN_ITS_DESCRIPTION)
            weights |= dict.fromkeys(stems(*synonyms.others(traits)), _TRAIT)
            weights |= dict.fromkeys(stems(like, traits), _ITS_OWN_TRAIT)
        weights |= dict.fromkeys(stems(others), _OTHER_NAME) | dict.fromkeys(stems(names), _NAME)
        about = ", ".join(dict.fromkeys((*names, *others, *like)))
        return _Thing(value, weights, frozenset(weights).difference(facts), kinds, about)
