"""Finds the wake phrase in a text, or the words that most resemble it."""

from collections.abc import Iterator

from rapidfuzz import fuzz

from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.templates import Words


class WakePhrase:
    def __init__(self, phrase: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.words = lexicon.spelled(phrase)
        self._letters = _letters(self.words)

    def is_in(self, text: str) -> bool:
        words = self._lexicon.spelled(text)
        fluent = tuple(w for w in words if w in self.words or w not in self._lexicon.fillers)
        return any(
            _letters(fluent[start:end]) == self._letters for start, end in self._spans(fluent)
        )

    def put_into(self, text: str) -> tuple[float, str]:
        """Replaces the words most like the phrase with the phrase itself.

        Returns how similar those words were, from 0 to 1, and the new text.
        """
        words = self._lexicon.spelled(text)
        likeness, start, end = max(
            (
                (fuzz.ratio(_letters(words[start:end]), self._letters) / 100, start, end)
                for start, end in self._spans(words)
            ),
            default=(0.0, 0, 0),
        )
        return likeness, " ".join((*words[:start], *self.words, *words[end:]))

    def _spans(self, words: Words) -> Iterator[tuple[int, int]]:
        longest = len(self.words) + 2
        for start in range(len(words)):
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                yield start, end


def _letters(words: Words) -> str:
    """Joins words without apostrophes, so "tea pot" equals "teapot" and "game's" equals "games"."""
    return "".join(words).replace("'", "")
