"""Takes a wish apart: "no, I wanna be the sparkly one" is a wish to become something "sparkly"."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from voice_games.understanding.templates import Words, phrases_of

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Wish:
    telling: Words
    vague: Words
    place: str
    # It isn't just a word or two that were dropped in passing.
    is_pointed: bool
    has_one: bool
    is_to_become: bool
    # "Which eyes are angry?" picks nothing.
    is_a_question: bool


class Wishes:
    def __init__(
        self,
        words: Mapping[str, Any],
        trimmed: Callable[[Words], Iterator[Words]],
        negations: Collection[str],
    ) -> None:
        own, self._trimmed, self._negations = words["references"], trimmed, frozenset(negations)
        self._becoming, self._wanting, self._remarking = (
            phrases_of(own[name]) for name in ("becoming", "wanting", "remarking")
        )
        self._enquiring = phrases_of(own["enquiring"])
        self._corrections = phrases_of(words["corrections"])
        self._reasons = phrases_of((*words["reasons"], *own["so_that"]))
        self._asking = frozenset(own["asking"].split())
        self._small = frozenset(words["small"].split())
        self._places = {w: place for place, text in own["places"].items() for w in text.split()}
        self._pointing, self._vague = (frozenset(own[n].split()) for n in ("pointing", "vague"))
        self._stands_for_it, self._endings = own["stands_for_it"].split(), own["endings"].split()
        self.says_nothing = self._pointing.union(own["around"].split())
        self._synonyms = {
            word: [part.split() for part in text.partition(";")[::2]]
            for word, text in words["synonyms"].items()
        }

    def read(self, fluent: Words) -> Wish | None:
        """None for a remark or a refusal."""
        ends = (n for n in range(1, len(fluent)) if _after(fluent[n:], self._reasons) is not None)
        words = fluent[: next(ends, None)]
        # "No, the kitty" is a wish for it, and "no teeth" is not.
        while (rest := _after(words, self._corrections)) and rest[1:] and rest[0] in self._small:
            words = rest
        core = min(self._trimmed(words), key=len, default=())
        becoming = _after(core, self._becoming)
        wanted = _after(core, self._wanting) if becoming is None else becoming
        rest = core if wanted is None else wanted
        if _after(rest, self._remarking) is not None or self._negations & {*rest}:
            return None
        telling = tuple(word for word in rest if word not in self.says_nothing)
        has_one = any(word in self._stands_for_it for word in rest)
        framed = words[:1] != core[:1] or not self._pointing.isdisjoint(rest[:1])
        enquires = _after(core, self._enquiring) is not None
        return Wish(
            tuple(word for word in telling if word not in {*self._vague, *self._places}),
            tuple(word for word in telling if word in self._vague),
            # "One last game" counts, and points at nothing.
            next((self._places[w] for w in telling if w in self._places and rest[0] != "one"), ""),
            is_pointed=wanted is not None or framed or has_one,
            has_one=has_one,
            is_to_become=becoming is not None,
            is_a_question=not self._asking.isdisjoint(rest[:1]) or enquires,
        )

    def stem(self, word: str) -> str:
        """Equal for "sparkly", "sparkles" and "sparkling"."""
        stem = word.removesuffix("'s")
        for ending in self._endings:
            if stem.endswith(ending) and len(stem) - len(ending) >= _SHORTEST_STEM:
                stem = stem.removesuffix(ending)
        return re.sub(r"(.)\1+$", r"\1", stem)

    def is_a_thing(self, word: str) -> bool:
        """In some theme or other."""
        return any(word in (name, *same, *like) for name, (same, like) in self._synonyms.items())

    def others(self, words: Iterable[str]) -> tuple[list[str], list[str]]:
        """Their other names, and what they are like."""
        entries = [self._synonyms[word] for word in words if word in self._synonyms]
        return [w for each in entries for w in each[0]], [w for each in entries for w in each[1]]


def _after(words: Words, phrases: Iterable[Words]) -> Words | None:
    lengths = [len(phrase) for phrase in phrases if words[: len(phrase)] == phrase]
    return words[max(lengths) :] if lengths else None
