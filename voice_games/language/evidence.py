"""What was observed: each meaning that the decoders' guesses have, and the signs for and against.

The scorer's weights are fitted to these signs. After changing one, run `models/fit_scorer.py`.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import asinh, exp, log

from rapidfuzz import fuzz

from voice_games.core.hearing import UNKNOWN, Hypotheses, Transcript
from voice_games.core.intent import NO, YES, Intent
from voice_games.language.lexicon import Lexicon, lisped
from voice_games.language.nearest import Nearest
from voice_games.language.parser import Parser, Reading
from voice_games.prompts import Rule

Signs = dict[str, float]

# A guess this far behind the best is as good as absent.
OUT_OF_SIGHT = 10.0
_FAR_BEHIND_FREE = 40.0
# A decoder is surer of its best guess than it should be.
TEMPERATURE = 2.0
_NEAR_ENOUGH = 0.6
_TEXTS_REMEMBERED = 512


@dataclass(frozen=True)
class Candidate:
    intent: Intent
    reading: Reading
    text: str
    # Some guess was one of its sentences or nearly, and not just a sentence with its key word.
    spelled_out: bool
    signs: Signs


@dataclass(frozen=True)
class _Guess:
    text: str
    score: float
    reading: Reading
    # To a sentence of that meaning: 1 if it is one, and 0 if it only has a key word.
    closeness: float

    @property
    def meaning(self) -> Intent | None:
        return None if self.reading.decision == "ignore" else self.reading.intent


class Witness:
    """Gathers the evidence for one question's answers."""

    def __init__(
        self, parser: Parser, nearest: Nearest, lexicon: Lexicon, commands: Collection[Rule]
    ) -> None:
        self._parser, self._nearest, self._lexicon = parser, nearest, lexicon
        self._commands = commands
        self.read = lru_cache(_TEXTS_REMEMBERED)(parser.read)

    def candidates(self, transcript: Transcript) -> list[Candidate]:
        narrow, free = self._guesses(transcript.narrow), self._guesses(transcript.free)
        meanings = dict.fromkeys(guess.meaning for guess in narrow + free)
        shared = self._of_the_utterance(transcript)
        found = (self._candidate(each, narrow, free, shared) for each in meanings if each)
        return [each for each in found if not self._denied(each, narrow[0], free[0])]

    def _denied(self, candidate: Candidate, *best: _Guess) -> bool:
        """ "Not purple" is never purple, however like "no, purple" it sounds."""
        return all(
            guess.meaning != candidate.intent and self._negates(guess.text, candidate.text)
            for guess in best
        )

    def _guesses(self, hypotheses: Hypotheses) -> list[_Guess]:
        return [_Guess(each.text, each.score, *self._meaning(each.text)) for each in hypotheses]

    def _meaning(self, text: str) -> tuple[Reading, float]:
        reading = self.read(text)
        if reading.decision == "act":
            return reading, 1.0
        near = self._nearest.find(text) if " " in text else None
        if near and near.score >= _NEAR_ENOUGH and not self._negates(text, near.sentence):
            intent = Intent(near.rule.intent, tuple(near.rule.args))
            if reading.rule is None or reading.intent == intent:
                return Reading(intent, "confirm", near.rule), near.score
        return reading, 0.0

    def _negates(self, text: str, sentence: str) -> bool:
        return bool(self._lexicon.negations.intersection(text.split()).difference(sentence.split()))

    def _of_the_utterance(self, transcript: Transcript) -> Signs:
        sound, words = transcript.acoustics, self._lexicon.spelled(transcript.free[0].text)
        return {
            "seconds": log(max(sound.seconds, 0.1)),
            "over_background": _clipped(sound.over_background_db, 0, 30),
            "over_recent": _clipped(sound.over_recent_db, 0, 15),
            "loud_seconds": log(max(sound.loud_seconds, 0.05)),
            "most_speechlike": sound.most_speechlike,
            "over_talk": sound.over_talk,
            "speechiness": sound.speechiness,
            "free_words": log(1 + len(words)),
            "household_words": self._parser.is_chatter(words),
        }

    def _candidate(
        self, intent: Intent, narrow: list[_Guess], free: list[_Guess], shared: Signs
    ) -> Candidate:
        by_narrow, by_free = ([g for g in each if g.meaning == intent] for each in (narrow, free))
        # The free decoder's words are nearer to what was said, when it has the meaning at all.
        first = [guess for guess in free[:1] if guess.meaning == intent]
        best = max(first + by_narrow + by_free, key=lambda guess: guess.closeness)
        plain = max(by_narrow + by_free, key=lambda guess: guess.closeness).text
        corrects = any(g.meaning == intent and g.reading.corrects for g in (narrow[0], free[0]))
        over_free = by_narrow[0].score - free[0].score if by_narrow else -_FAR_BEHIND_FREE
        # As in "not purple" and "the sky is blue": the word is there, and means something else.
        words = self._lexicon.spelled(free[0].text)
        has_key_word = any(cue.intent == intent for cue in self._parser.spotter.cues(words))
        exact = [each[0].meaning == intent and each[0].closeness == 1 for each in (narrow, free)]
        explained_away = has_key_word and not exact[1] and (not first or shared["household_words"])
        letters = max(1, len(plain.replace(UNKNOWN, "")))
        signs = {
            **_standing("narrow", narrow, intent),
            **_standing("free", free, intent),
            "over_free": asinh(_clipped(over_free, -_FAR_BEHIND_FREE, _FAR_BEHIND_FREE) / 4),
            "over_free_a_second": _clipped(over_free / exp(shared["seconds"]), -30, 30),
            "agreed": all(exact),
            "words_agreed": all(exact) * log(len(plain.split())),
            "closeness": best.closeness,
            "like_free": _likeness(plain, free[:1]),
            "like_any_free": _likeness(plain, free),
            "words": log(len(plain.split())),
            "seconds_a_letter": shared["seconds"] - log(letters),
            "unknown_words": UNKNOWN in (by_narrow or narrow)[0].text,
            "negated": not first and self._negates(free[0].text, plain),
            "explained_away": explained_away,
            "command": best.reading.rule in self._commands,
            "yes_or_no": intent in (YES, NO),
            **shared,
        }
        spelled_out = best.closeness > 0 and not (explained_away and over_free < OUT_OF_SIGHT)
        reading = replace(best.reading, corrects=corrects)
        return Candidate(intent, reading, best.text, spelled_out, signs)


def _standing(decoder: str, guesses: Sequence[_Guess], intent: Intent) -> Signs:
    top = guesses[0].score

    def best(wanted: Callable[[_Guess], object]) -> float:
        scores = (guess.score - top for guess in guesses if wanted(guess))
        return max(max(scores, default=-OUT_OF_SIGHT), -OUT_OF_SIGHT)

    def mass(some: Iterable[_Guess]) -> float:
        return sum(exp((guess.score - top) / TEMPERATURE) for guess in some)

    own = best(lambda guess: guess.meaning == intent)
    return {
        f"{decoder}_place": own,
        f"{decoder}_exact_place": best(lambda g: g.meaning == intent and g.closeness == 1),
        f"{decoder}_share": mass(g for g in guesses if g.meaning == intent) / mass(guesses),
        f"{decoder}_lead": own - best(lambda guess: guess.meaning not in (intent, None)),
        f"{decoder}_lead_over_nothing": own - best(lambda guess: guess.meaning is None),
    }


def _likeness(text: str, guesses: Iterable[_Guess]) -> float:
    return max(fuzz.ratio(lisped(text), lisped(guess.text)) for guess in guesses) / 100


def _clipped(value: float, least: float, most: float) -> float:
    """The scorer can't be trusted outside the range that it was fitted on."""
    return min(max(value, least), most)
