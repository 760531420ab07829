"""The first listen's evidence: each meaning that its guesses have, and the numbers that bear on it.

The scorer's weights are fitted to these. After a change here, run `models/fit_scorer.py`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from math import asinh, exp, log

from rapidfuzz import fuzz

from voice_games.core.hearing import UNKNOWN, Transcript
from voice_games.core.intent import NO, YES, Intent
from voice_games.deciding.scorer import Features, odds_of_the_words
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.language import Understanding
from voice_games.understanding.lexicon import lisped
from voice_games.understanding.negation import contradicts

# A guess this far behind the best is as good as absent.
OUT_OF_SIGHT = 10.0
_FAR_BEHIND_FREE = 40.0
# A decoder is surer of its best guess than it should be.
TEMPERATURE = 2.0
_GUESSES_READ_FOR_MEANING = 2


@dataclass(frozen=True)
class Evidence:
    candidate: Candidate
    # The guess that has it.
    text: str
    features: Features
    # Some listener's best sentence names it only to rule it out.
    contradicted: bool


@dataclass(frozen=True)
class Guess:
    text: str
    score: float
    meanings: Mapping[Intent, Candidate]

    @classmethod
    def of(cls, text: str, score: float, candidates: Iterable[Candidate]) -> "Guess":
        ranked = sorted(candidates, key=odds_of_the_words)
        # The wake phrase has evidence of its own.
        found = {c.meaning: c for c in ranked if c.meaning and c.rule.method != "wake"}
        return cls(text, score, found)

    def rules_out(self, found: Candidate, words: Understanding) -> bool:
        """As "not purple" does purple."""
        said = words.lexicon.spelled(self.text)
        named = any(cue.intent == found.intent for cue in words.reader.key_words.cues(said))
        return (
            named and found.meaning not in self.meanings and contradicts(said, found, words.lexicon)
        )

    def says(self, meaning: Intent) -> bool:
        """In one of its sentences."""
        return meaning in self.meanings and self.meanings[meaning].match == "sentence"

    def sureness(self, meaning: Intent) -> float:
        """From 0 to 1."""
        odds = odds_of_the_words(self.meanings[meaning]) if meaning in self.meanings else 0
        return odds / (odds + 2)


def first_listen(words: Understanding, transcript: Transcript) -> list[Evidence]:
    """The likeliest meanings tend to come first."""
    read = words.reader.candidates
    # The narrow decoder knows no remarks, so any in its words are there by chance.
    narrow = [
        Guess.of(text, score, (each for each in read(text, "guessed") if not each.rule.remark))
        for text, score in map(astuple, transcript.narrow)
    ]
    free = [
        Guess.of(text, score, read(text, "heard" if n < _GUESSES_READ_FOR_MEANING else "guessed"))
        for n, (text, score) in enumerate(map(astuple, transcript.free))
    ]
    in_turn = (guess for n in range(len(narrow + free)) for guess in narrow[n:][:1] + free[n:][:1])
    shared = _of_the_utterance(words, transcript, free)
    meanings = dict.fromkeys(meaning for guess in in_turn for meaning in guess.meanings)
    return [_evidence(words, meaning, narrow, free, shared) for meaning in meanings]


def of_its_kind(candidate: Candidate, words: Understanding) -> Features:
    rule, names = candidate.rule, words.short_answers.get(candidate.intent or NO, ())
    usual = " ".join(candidate.wording) == rule.say or any(
        n.wording == candidate.wording for n in names
    )
    return {
        "answer": not (rule.any_time or rule.remark) and bool(rule.likely),
        "command": rule.any_time and not rule.remark,
        "remark": rule.remark,
        "yes_or_no": candidate.intent in (YES, NO),
        "urgent": rule.urgent,
        "own_words": candidate.has_own_words,
        "usual_words": usual,
        "one_of": log(len(words.short_answers)) if names else 0,
        "corrects": candidate.corrects,
        "by_sentence": candidate.match == "sentence",
        "by_example": candidate.match == "example",
        "by_key_word": candidate.match == "key_word",
    }


def likeness(text: str, others: Iterable[str]) -> float:
    return max(fuzz.ratio(lisped(text), lisped(other)) for other in others) / 100


def clipped(value: float, least: float, most: float) -> float:
    """The scorer can't be trusted outside the range that it was fitted on."""
    return min(max(value, least), most)


def _of_the_utterance(words: Understanding, transcript: Transcript, free: list[Guess]) -> Features:
    sound, said = transcript.acoustics, words.lexicon.spelled(free[0].text)
    return {
        "seconds": log(clipped(sound.seconds, 0.1, 6)),
        "over_background": clipped(sound.over_background_db, 0, 30),
        "over_recent": clipped(sound.over_recent_db, 0, 15),
        "loud_seconds": log(clipped(sound.loud_seconds, 0.05, 4)),
        "most_speechlike": sound.most_speechlike,
        "over_talk": sound.over_talk,
        "speechiness": sound.speechiness,
        "free_words": log(1 + len(said)),
        "free_doubt": log(_mass(free, free[0].score)),
        "household_words": words.reader.key_words.is_chatter(said),
    }


def _evidence(
    words: Understanding, meaning: Intent, narrow: list[Guess], free: list[Guess], shared: Features
) -> Evidence:
    by_narrow, by_free = ([g for g in each if meaning in g.meanings] for each in (narrow, free))
    # The free decoder's words are nearer to what was said, when it has the meaning at all.
    first = [guess for guess in free[:1] if meaning in guess.meanings]
    best = max(first + by_narrow + by_free, key=lambda guess: guess.sureness(meaning))
    surest = max(by_narrow + by_free, key=lambda guess: guess.sureness(meaning))
    tops = [each[0].meanings[meaning] for each in (narrow, free) if meaning in each[0].meanings]
    found = replace(best.meanings[meaning], corrects=any(each.corrects for each in tops))
    over_free = by_narrow[0].score - free[0].score if by_narrow else -_FAR_BEHIND_FREE
    said = words.lexicon.spelled(free[0].text)
    # As in "not purple" and "the sky is blue": the word is there, and means something else.
    named = any(cue.intent == meaning for cue in words.reader.key_words.cues(said))
    agreed = narrow[0].says(meaning) and free[0].says(meaning)
    contradicted = any(each[0].rules_out(found, words) for each in (narrow, free))
    length = len(surest.text.split())
    features = {
        **_standing("narrow", narrow, meaning, words),
        **_standing("free", free, meaning, words),
        "over_free": asinh(clipped(over_free, -_FAR_BEHIND_FREE, _FAR_BEHIND_FREE) / 4),
        "over_free_a_second": clipped(over_free / exp(shared["seconds"]), -30, 30),
        "agreed": agreed,
        "words_agreed": agreed * log(length),
        "sureness": best.sureness(meaning),
        "likeness": found.likeness,
        "like_free": likeness(surest.text, [free[0].text]),
        "like_any_free": likeness(surest.text, (guess.text for guess in free)),
        "words": log(length),
        "seconds_a_letter": shared["seconds"] - log(max(1, len(surest.text.replace(UNKNOWN, "")))),
        "contradicted": contradicted,
        "unknown_words": UNKNOWN in (by_narrow or narrow)[0].text,
        "explained_away": named
        and not free[0].says(meaning)
        and (not first or shared["household_words"]),
        **of_its_kind(found, words),
        **shared,
    }
    return Evidence(found, best.text, features, contradicted)


def _standing(name: str, guesses: list[Guess], meaning: Intent, words: Understanding) -> Features:
    top = guesses[0]

    def place(wanted: Callable[[Guess], object]) -> float:
        return max([-OUT_OF_SIGHT, *(each.score - top.score for each in guesses if wanted(each))])

    having = [guess for guess in guesses if meaning in guess.meanings]
    own = place(lambda guess: meaning in guess.meanings)
    share = sum(guess.sureness(meaning) * _mass([guess], top.score) for guess in having)
    said = words.lexicon.spelled(top.text)
    negated = any(contradicts(said, guess.meanings[meaning], words.lexicon) for guess in having[:1])
    return {
        f"{name}_place": own,
        f"{name}_exact_place": place(lambda guess: guess.says(meaning)),
        f"{name}_sureness": top.sureness(meaning),
        f"{name}_share": share / _mass(guesses, top.score),
        f"{name}_lead": own - place(lambda guess: guess.meanings and guess not in having),
        f"{name}_lead_over_nothing": own - place(lambda guess: not guess.meanings),
        f"{name}_negated": negated and meaning not in top.meanings,
    }


def _mass(guesses: Sequence[Guess], top: float) -> float:
    return sum(exp((guess.score - top) / TEMPERATURE) for guess in guesses)
