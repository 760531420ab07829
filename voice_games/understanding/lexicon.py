"""Normalises casual speech: fillers, stutters, spellings and the words around an answer."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from rapidfuzz.distance import Levenshtein

from voice_games.core.text import words_of
from voice_games.understanding.durations import Durations, with_times_in_words
from voice_games.understanding.synonyms import Synonyms
from voice_games.understanding.templates import Words, phrases_of


class Lexicon:
    def __init__(self, words: Mapping[str, Any]) -> None:
        self.fillers = frozenset(words["fillers"])
        self.hesitations = frozenset(words["hesitations"])
        self.openers = tuple(phrases_of(words["openers"]))
        self.closers = tuple(phrases_of(words["closers"]))
        self._openers = (*self.openers, *phrases_of(words["rare_openers"]))
        self._closers = (*self.closers, *phrases_of(words["rare_closers"]))
        self.corrections = tuple(phrases_of(words["corrections"]))
        self.negations, self.reasons = (
            frozenset(words[k].split()) for k in ("negations", "reasons")
        )
        self.dangling = frozenset(words["dangling"])
        self.cheers = frozenset(words["cheers"])
        self._noises = frozenset(map(_undoubled, words["noises"].split()))
        self.everyday = frozenset(words["everyday"].split())
        self.keys: Mapping[str, str] = words["keys"]
        self.homophones: Mapping[str, str] = words["homophones"]
        self.mishearings: Mapping[Words, str] = {
            tuple(heard.split()): meant
            for meant, all_heard in words["mishearings"].items()
            for heard in all_heard
        }
        self.small = frozenset(words["small"].split()).union(
            self.fillers, *self.openers, *self.closers
        )
        self.common = self.small | self.everyday
        self.durations, self.synonyms = Durations(words["durations"]), Synonyms(words)
        self._frame, self._sign_off = (
            re.compile(words["description"][name], re.IGNORECASE) for name in ("frame", "sign_off")
        )
        self._respellings = words["respellings"]
        self._spellings = {word: tuple(to.split()) for word, to in words["spellings"].items()}

    def spelled(self, text: str) -> Words:
        """Splits a text into words, in the standard spellings that the templates use."""
        written = words_of(with_times_in_words(text))
        words = [each for word in written for each in self._spellings.get(word, (word,))]
        pairs = zip(words, (*words[1:], ""), strict=False)
        return tuple(self._respellings.get(f"{word} {after}", word) for word, after in pairs)

    def other_spellings(self, word: str) -> list[str]:
        """Returns the digits and homophones that sound like `word`: "4" and "for" for "four"."""
        figures = (k for k, to in self._spellings.items() if k.isdigit() and to == (word,))
        return [*figures, *(other for other, meant in self.homophones.items() if meant == word)]

    def is_a_noise(self, text: str) -> bool:
        """Whether the text has only noise words, such as moos, boos and laughs."""
        words = {_undoubled(word) for word in words_of(text)}
        return bool(words) and words <= self._noises

    def has_a_correction(self, words: Words) -> bool:
        return any(words[n:][: len(c)] == c for c in self.corrections for n in range(len(words)))

    def frame_and_description(self, text: str) -> tuple[Words, str]:
        """Splits the lead-in ("my challenge is") from the rest, and drops a final "ready"."""
        frame = self._frame.match(text)
        rest = self._sign_off.sub("", text[frame.end() if frame else 0 :]).strip(" .,!?:;")
        return self.spelled((frame and frame[1]) or ""), rest or text

    def fluent(self, words: Words, known: Collection[str]) -> Words:
        """Removes fillers, false starts ("gr green") and repeats ("blue blue blue")."""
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

    def trimmed(self, words: Words) -> Iterator[Words]:
        """Yields the words with each combination of openers and closers removed, longest first."""
        starts = _boundaries(words, self._openers)
        ends = _boundaries(words[::-1], [closer[::-1] for closer in self._closers])
        cuts = sorted((start + end, start, end) for start in starts for end in ends)
        return (words[start : len(words) - end] for cut, start, end in cuts if cut < len(words))


def lisped(word: str) -> str:
    """Returns a key that a word shares with a small child's way of saying it: "green", "gween"."""
    return re.sub(r"(.)\1", r"\1", re.sub("[rl]", "w", word.replace("th", "f")))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _boundaries(words: Words, phrases: Collection[Words]) -> list[int]:
    """Returns 0, and each position that consecutive `phrases` reach from the start of `words`."""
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
