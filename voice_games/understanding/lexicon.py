"""How people really talk: fillers, stutters, spellings and the words around an answer."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from rapidfuzz.distance import Levenshtein

from voice_games.core.text import words_of
from voice_games.understanding.adjustments import Adjustment
from voice_games.understanding.agreement import Agreement
from voice_games.understanding.durations import Durations, with_times_in_words
from voice_games.understanding.templates import Words, phrases_of
from voice_games.understanding.wishes import Wishes


class Lexicon:
    def __init__(self, words: Mapping[str, Any]) -> None:
        self.fillers = frozenset(words["fillers"])
        self.openers = tuple(phrases_of(words["openers"]))
        self.closers = tuple(phrases_of(words["closers"]))
        self._openers = (*self.openers, *phrases_of(words["rare_openers"]))
        self._closers = (*self.closers, *phrases_of(words["rare_closers"]))
        self.corrections = tuple(phrases_of(words["corrections"]))
        self.denials = frozenset(words["denials"].split())
        self.negations = self.denials.union(words["exclusions"])
        self.reasons = frozenset(words["reasons"])
        self.conclusions = frozenset(words["conclusions"])
        self.dangling = frozenset(words["dangling"])
        self.cheers = frozenset(words["cheers"])
        self.household = frozenset(words["household"].split())
        self.about_people = frozenset(words["about_people"].split())
        self.chores = self.household - self.about_people
        self.emphasis = frozenset(words["any_adjustment"]["emphasis"].split())
        self.two_before, self.two_after = (frozenset(each.split()) for each in words["two_of"])
        self.inquiring = frozenset(words["inquiring"].split())
        self.someone: str = words["someone"]
        self.linking = frozenset(words["linking"].split())
        self.stand_ins: Mapping[str, list[str]] = words["stand_ins"]
        self._plural_endings = words["plural_endings"]
        self._asking, self._not_asking = (phrases_of(words[k]) for k in ("asking", "not_asking"))
        self._checking = phrases_of(words["checking"])
        self.everyday = frozenset(words["everyday"].split())
        self.keys: Mapping[str, str] = words["keys"]
        self.homophones: Mapping[str, str] = words["homophones"]
        self.mishearings: Mapping[Words, str] = {
            tuple(heard.split()): meant
            for meant, all_heard in words["mishearings"].items()
            for heard in all_heard
        }
        self.small = (
            frozenset(words["small"].split()).union(self.fillers, *self.openers, *self.closers)
            - self.household
        )
        self.common = self.small | self.household | self.everyday
        self.between_names = frozenset(words["between_names"].split())
        self.never_names = self.small.union(words["never_names"].split()) - {"will"}
        self.agreement = Agreement(words["agreement"], self.denials)
        self.adjustments = {
            name: Adjustment(own, words["any_adjustment"], self.denials)
            for name, own in words["adjustments"].items()
        }
        self.durations = Durations(words["durations"])
        self.wishes = Wishes(words, self.trimmed, self.negations)
        self.joins = frozenset(words["joins"].split())
        self.new_clauses = frozenset(words["new_clauses"].split())
        self.turns = frozenset(words["turns"].split())
        self.clause_openers = self.turns.union(words["clause_openers"].split())
        self.go_on = self.denials.union(words["go_on"].split())
        self._openings: dict[str, list[Words]] = {
            kind: phrases_of(each) for kind, each in words["openings"].items()
        }
        self.never_the_games = frozenset(words["never_the_games"])
        self._never_opens = frozenset(words["description"]["never_opens_with"].split())
        self._frame, self._sign_off, self._shape = (
            re.compile(words["description"][name], re.IGNORECASE)
            for name in ("frame", "sign_off", "shape")
        )
        self._respellings = words["respellings"]
        self._steps = frozenset(words["steps"].split())
        self._spellings = {word: tuple(to.split()) for word, to in words["spellings"].items()}
        # For the thousands of examples, which every question needs again.
        self.spelled_once = cache(self.spelled)

    def spelled(self, text: str) -> Words:
        written = words_of(with_times_in_words(text))
        words = [each for word in written for each in self._spellings.get(word, (word,))]
        pairs = zip(words, (*words[1:], ""), strict=False)
        return tuple(self._respellings.get(f"{word} {after}", word) for word, after in pairs)

    def other_spellings(self, word: str) -> list[str]:
        """Those that sound the same: "4" and "for"."""
        figures = (k for k, to in self._spellings.items() if k.isdigit() and to == (word,))
        return [*figures, *(other for other, meant in self.homophones.items() if meant == word)]

    def opens_as(self, words: Words) -> str:
        """A key of the `openings`, or empty if it doesn't show whom it is for."""
        for start in _boundaries(words, self._openers):
            for kind, phrases in self._openings.items():
                if any(words[start : start + len(phrase)] == phrase for phrase in phrases):
                    return kind
        return ""

    def singulars(self, word: str) -> list[str]:
        return [word, *(word.removesuffix(ending) for ending in self._plural_endings)]

    def is_an_open_question(self, words: Words) -> bool:
        """It asks to be told something, which no move does."""
        return self._opens(words, self._asking) and not self._opens(words, self._not_asking)

    def is_checking(self, words: Words) -> bool:
        return self._opens(words, self._checking)

    def _opens(self, words: Words, phrases: Collection[Words]) -> bool:
        rests = (words[start:] for start in _boundaries(words, self._openers))
        return any(rest[: len(phrase)] == phrase for rest in rests for phrase in phrases)

    def could_be_a_description(self, words: Words) -> bool:
        """Not gibberish, and not a question or an order to someone in the room."""
        words = self.spelled(self.frame_and_description(" ".join(words))[1]) or words
        telling = [word for word in words if word not in self.small and word not in self.cheers]
        shaped = self.is_shaped_as_a_description(words)
        known = shaped or not self.common.isdisjoint(words)
        return bool(telling) and known and (shaped or words[0] not in self._never_opens)

    def is_shaped_as_a_description(self, words: Words) -> bool:
        return bool(self._shape.search(" ".join(words)))

    def frame_and_description(self, text: str) -> tuple[Words, str]:
        """Parts "my challenge is" from what follows it, and leaves off a last "ready"."""
        frame = self._frame.match(text)
        rest = self._sign_off.sub("", text[frame.end() if frame else 0 :]).strip(" .,!?:;")
        return self.spelled((frame and frame[1]) or ""), rest or text

    def fluent(self, words: Words, known: Collection[str]) -> Words:
        """Without fillers, false starts ("gr green") and repeats ("blue blue blue")."""
        spoken = [word for word in words if word not in self.fillers]
        kept: list[str] = []
        for index, word in enumerate(spoken):
            whole = next((later for later in spoken[index + 1 :] if later != word), "")
            if word not in known and whole.startswith(word):
                continue
            kept.append(word)
            for length in range(1, len(kept) // 2 + 1):
                if kept[-length:] == kept[-2 * length : -length]:
                    del kept[-length:]
                    break
        return tuple(kept)

    def with_corrections_respelled(self, words: Words) -> Words:
        """A recogniser can't tell "green, no, blue" from "green know blue". "I know" stays."""
        return tuple(
            meant
            if (meant := self.homophones.get(word, ""),) in self.corrections
            and before not in self.small | self.negations
            else word
            for before, word in zip(("", *words), words, strict=False)
        )

    def is_a_target(self, words: Words, start: int, end: int) -> bool:
        """The number in "up to four", and not the one in "up by four" or "up one notch"."""
        return self._steps.isdisjoint((*words[start - 1 : start], *words[end : end + 1]))

    def trimmed(self, words: Words) -> Iterator[Words]:
        """The words with ever more openers and closers taken off, longest first."""
        starts = _boundaries(words, self._openers)
        ends = _boundaries(words[::-1], [closer[::-1] for closer in self._closers])
        cuts = sorted((start + end, start, end) for start in starts for end in ends)
        return (words[start : len(words) - end] for cut, start, end in cuts if cut < len(words))


def lisped(word: str) -> str:
    """Equal for a word and a small child's way of saying it: "green", "gween"."""
    return re.sub(r"(.)\1", r"\1", re.sub("[rl]", "w", word.replace("th", "f")))


def _boundaries(words: Words, phrases: Collection[Words]) -> list[int]:
    """Every position that a run of these phrases reaches from the start."""
    reached = [0]
    for position in reached:
        for phrase in phrases:
            end = position + len(phrase)
            if words[position:end] == phrase and end not in reached:
                reached.append(end)
    return reached


def sounds_alike(one: str, other: str) -> bool:
    """Whether two names differ by about one sound, judging from their spelling."""
    keys = (re.sub("[aeiouy]+", "a", lisped(name)) for name in (one, other))
    return Levenshtein.distance(one, other) <= 1 or len(set(keys)) == 1
