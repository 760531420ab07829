"""The wake phrase: heard inside other words, and told from its near misses.

The narrow decoder makes the phrase of anything like it, and the free one prefers common words, so
it hears "wake up James" in both. A rematch between their sentences settles it by sound alone.
"""

from collections.abc import Iterator
from math import exp, log

from rapidfuzz import fuzz

from voice_games.core.hearing import Hypotheses, Transcript
from voice_games.language.evidence import OUT_OF_SIGHT, TEMPERATURE, Signs
from voice_games.language.lexicon import Lexicon
from voice_games.language.scorer import scorer
from voice_games.language.templates import Words

_WAKES_AT = 0.55
_WORTH_A_REMATCH = 0.6
# Further down, its guesses are strings of rare words, which fit any sound better than the truth.
_RIVALS = 3


class WakePhrase:
    def __init__(self, phrase: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._words = lexicon.spelled(phrase)
        self._letters = _letters(self._words)

    def is_in(self, text: str) -> bool:
        words = self._lexicon.spelled(text)
        fluent = tuple(w for w in words if w in self._words or w not in self._lexicon.fillers)
        return any(
            _letters(fluent[start:end]) == self._letters for start, end in self._spans(fluent)
        )

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        """The free decoder's sentences, as they are and with the phrase where it fits best."""
        free = [each.text for each in transcript.free[:_RIVALS] if each.text]
        mended = [self._mended(text) for text in free]
        alike = any(likeness >= _WORTH_A_REMATCH for likeness, _ in mended)
        if not alike and not any(self.is_in(each.text) for each in transcript.narrow):
            return ()
        return tuple(dict.fromkeys((" ".join(self._words), *(text for _, text in mended), *free)))

    def signs(self, transcript: Transcript) -> Signs:
        best = transcript.free[0].score
        return {
            "rematch_lead": self._lead(transcript.rematch),
            "free_heard_it": self.is_in(transcript.free[0].text),
            # Where the free decoder was only guessing, its winning means less.
            "free_doubt": log(
                sum(exp((each.score - best) / TEMPERATURE) for each in transcript.free)
            ),
        }

    def was_said(self, transcript: Transcript) -> bool:
        weights = scorer(transcript.recogniser, "waking")
        return bool(transcript.rematch) and weights.probability(self.signs(transcript)) >= _WAKES_AT

    def _lead(self, hypotheses: Hypotheses) -> float:
        """Of the best guess with the phrase, over the best without."""
        floor = hypotheses[0].score - OUT_OF_SIGHT
        best = {True: floor, False: floor}
        for each in hypotheses:
            has_it = self.is_in(each.text)
            best[has_it] = max(best[has_it], each.score)
        return best[True] - best[False]

    def _mended(self, text: str) -> tuple[float, str]:
        words = tuple(text.split())
        likeness, start, end = max(
            (
                (fuzz.ratio(_letters(words[start:end]), self._letters) / 100, start, end)
                for start, end in self._spans(words)
            ),
            default=(0.0, 0, 0),
        )
        return likeness, " ".join((*words[:start], *self._words, *words[end:]))

    def _spans(self, words: Words) -> Iterator[tuple[int, int]]:
        longest = len(self._words) + 2
        for start in range(len(words)):
            for end in range(start + 1, min(start + longest, len(words)) + 1):
                yield start, end


def _letters(words: Words) -> str:
    """Equal for "teapot" and "tea pot", and for "games" and "game's"."""
    return "".join(words).replace("'", "")
