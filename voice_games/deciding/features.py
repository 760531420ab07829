"""Computes the scorer's features for each meaning in the first listen's hypotheses.

The scorer's weights are fitted to these features. After changing them, run `models/fit_scorer.py`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import asinh, exp, log

from rapidfuzz import fuzz

from voice_games.core.hearing import UNKNOWN, Transcript
from voice_games.core.intent import NO, YES, Intent
from voice_games.deciding import rematch
from voice_games.deciding.scorer import OUT_OF_SIGHT, Features
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.language import Understanding
from voice_games.understanding.lexicon import lisped
from voice_games.understanding.reader import Source
from voice_games.understanding.reading import NOBODY

# The limit on the gap between the two decoders' scores. A meaning that the narrow decoder didn't
# find counts as this far behind.
_FAR_BEHIND_FREE = 40.0
# Softens the scores, because a decoder is overconfident in its best hypothesis.
TEMPERATURE = 2.0
# How many of the free decoder's hypotheses get the sentence model, and how many of the rematch's
# answers become candidates.
_READ_FOR_MEANING, _TAKEN_FROM_THE_REMATCH = 2, 2
# The probability at which a hypothesis counts as meaning something, and the least at which a
# meaning from a "guessed" hypothesis becomes a candidate.
_LIKELY, _WORTH_WEIGHING = 0.5, 0.25


@dataclass(frozen=True)
class Evidence:
    """One candidate meaning, with the features that the scorer weighs."""

    candidate: Candidate
    # The hypothesis that the candidate was found in.
    text: str
    features: Features
    # Some decoder's best hypothesis names the candidate only to rule it out.
    contradicted: bool


@dataclass(frozen=True)
class ReadHypothesis:
    """One of a decoder's hypotheses, with the meanings found in it."""

    text: str
    score: float
    meanings: Mapping[Intent, Candidate]
    understanding: Understanding
    source: Source

    @classmethod
    def of(
        cls,
        text: str,
        score: float,
        understanding: Understanding,
        source: Source,
        remarks: bool = True,
    ) -> "ReadHypothesis":
        ranked = sorted(
            understanding.reader.candidates(text, source), key=lambda each: each.probability
        )
        # The wake phrase is scored separately, in `waking.py`.
        wanted = (c for c in ranked if c.rule.method != "wake" and (remarks or not c.rule.remark))
        return cls(text, score, {c.meaning: c for c in wanted if c.meaning}, understanding, source)

    @property
    def for_nobody(self) -> float:
        """The model's probability that this is talk between people, or 0 if a template fits."""
        if any(map(self.says, self.meanings)):
            return 0
        return self.understanding.reader.reading(self.text, self.source).labels[0].get(NOBODY, 0)

    def has_the_words(self, found: Candidate) -> bool:
        """Whether this hypothesis contains all of the candidate's content words."""
        return self._telling(found) <= {*self.understanding.reader.words(self.text)}

    def rules_out(self, found: Candidate) -> bool:
        """Whether this hypothesis refuses the candidate, as "not purple" refuses purple."""
        if any(map(self.says, self.meanings)) or not self.has_the_words(found):
            return False
        refused = self.understanding.reader.reading(self.text, self.source).refused
        return not refused.isdisjoint(self._telling(found))

    def _telling(self, found: Candidate) -> set[str]:
        """Returns the candidate's content words, or all its words if it has none."""
        return {*found.wording} - self.understanding.lexicon.small or {*found.wording}

    def says(self, meaning: Intent) -> bool:
        """Whether this meaning matched one of its templates in this hypothesis."""
        return meaning in self.meanings and self.meanings[meaning].match == "sentence"

    def sureness(self, meaning: Intent) -> float:
        """Returns the probability that this text has the meaning, or 0 if it isn't a candidate."""
        return self.meanings[meaning].probability if meaning in self.meanings else 0


def first_listen(understanding: Understanding, transcript: Transcript) -> list[Evidence]:
    """Returns the evidence for each meaning in the transcript, roughly the likeliest first."""
    # The narrow grammar has no remarks, so a remark found in its hypotheses is an accident.
    narrow = [
        ReadHypothesis.of(e.text, e.score, understanding, "guessed", remarks=False)
        for e in transcript.narrow
    ]
    free = [
        ReadHypothesis.of(
            each.text, each.score, understanding, "guessed" if n >= _READ_FOR_MEANING else "heard"
        )
        for n, each in enumerate(transcript.free)
    ]
    in_turn = (guess for n in range(len(narrow + free)) for guess in narrow[n:][:1] + free[n:][:1])
    forced = [
        ReadHypothesis.of(text, 0, understanding, "guessed", remarks=False)
        for text in rematch.answers_heard(understanding, transcript)[:_TAKEN_FROM_THE_REMATCH]
    ]
    shared = _of_the_utterance(understanding, transcript, free)
    # The model finds a weak meaning in most lower-ranked hypotheses, so those are dropped.
    meanings = dict.fromkeys(
        meaning
        for guess in (*in_turn, *forced)
        for meaning in guess.meanings
        if guess.source == "heard" or guess.sureness(meaning) >= _WORTH_WEIGHING
    )
    known = {m: shared | rematch.standing(understanding, transcript, m) for m in meanings}
    return [_evidence(understanding, m, narrow, free, forced, known[m]) for m in meanings]


def of_its_kind(candidate: Candidate, understanding: Understanding) -> Features:
    """Returns the features that describe the candidate itself, whatever the sound was like."""
    rule, names = candidate.rule, understanding.short_answers.get(candidate.intent or NO, ())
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
        "unanswerable": rule.unanswerable,
        "usual_words": usual,
        # The more short answers there are, the likelier it is that one fits by chance.
        "one_of": log(len(understanding.short_answers)) if names else 0,
        "corrects": candidate.corrects,
        "by_sentence": candidate.match == "sentence",
        "learned": candidate.match == "learned",
        "goes_on": bool(candidate.then),
    }


def likeness(text: str, others: Iterable[str]) -> float:
    """Returns the text's best spelling similarity to any of `others`, 0 to 1, ignoring lisps."""
    return max(fuzz.ratio(lisped(text), lisped(other)) for other in others) / 100


def clipped(value: float, least: float, most: float) -> float:
    """Clamps a feature, since the scorer is unreliable outside the range that it was fitted on."""
    return min(max(value, least), most)


def _of_the_utterance(
    understanding: Understanding, transcript: Transcript, free: list[ReadHypothesis]
) -> Features:
    sound, said = transcript.acoustics, understanding.lexicon.spelled(free[0].text)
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
        "for_nobody": free[0].for_nobody,
        "noise_share": _mass(
            [g for g in free if understanding.lexicon.is_a_noise(g.text)], free[0].score
        )
        / _mass(free, free[0].score),
    }


def _evidence(
    understanding: Understanding,
    meaning: Intent,
    narrow: list[ReadHypothesis],
    free: list[ReadHypothesis],
    forced: list[ReadHypothesis],
    shared: Features,
) -> Evidence:
    """Computes one meaning's features. `forced` holds the rematch's best answers."""
    by_narrow, by_free, by_force = (
        [guess for guess in each if meaning in guess.meanings] for each in (narrow, free, forced)
    )
    having = by_narrow + by_free or by_force
    # On a tie, prefer the free decoder's best hypothesis, which is nearer to what was said.
    first = [guess for guess in free[:1] if meaning in guess.meanings]
    best = max(first + having, key=lambda guess: guess.sureness(meaning))
    surest = max(having, key=lambda guess: guess.sureness(meaning))
    tops = [each[0].meanings[meaning] for each in (narrow, free) if meaning in each[0].meanings]
    found = replace(best.meanings[meaning], corrects=any(each.corrects for each in tops))
    over_free = by_narrow[0].score - free[0].score if by_narrow else -_FAR_BEHIND_FREE
    agreed = narrow[0].says(meaning) and free[0].says(meaning)
    contradicted = any(each[0].rules_out(found) for each in (narrow, free))
    length = len(surest.text.split())
    features = {
        **_standing("narrow", narrow, meaning),
        **_standing("free", free, meaning),
        "over_free": asinh(clipped(over_free, -_FAR_BEHIND_FREE, _FAR_BEHIND_FREE) / 4),
        "over_free_a_second": clipped(over_free / exp(shared["seconds"]), -30, 30),
        "agreed": agreed,
        # Both decoders' best hypotheses have another meaning, so this one is probably false.
        "agreed_on_another": not agreed
        and any(narrow[0].says(other) and free[0].says(other) for other in free[0].meanings),
        "words_agreed": agreed * log(length),
        "sureness": best.sureness(meaning),
        "trimmed": found.is_trimmed,
        "like_free": likeness(surest.text, [free[0].text]),
        "like_any_free": likeness(surest.text, (guess.text for guess in free)),
        "words": log(length),
        "seconds_a_letter": shared["seconds"] - log(max(1, len(surest.text.replace(UNKNOWN, "")))),
        "contradicted": contradicted,
        "unknown_words": UNKNOWN in (by_narrow or narrow)[0].text,
        # As in "the sky is blue": the word is there, and means something else.
        "explained_away": free[0].has_the_words(found) * (1 - free[0].sureness(meaning)),
        **of_its_kind(found, understanding),
        **shared,
    }
    return Evidence(found, best.text, features, contradicted)


def _standing(name: str, guesses: list[ReadHypothesis], meaning: Intent) -> Features:
    """Returns the features for how the meaning ranks among one decoder's hypotheses."""
    top = guesses[0]

    def place(wanted: Callable[[ReadHypothesis], object]) -> float:
        """Returns the best wanted hypothesis's score, relative to the top one's."""
        return max([-OUT_OF_SIGHT, *(each.score - top.score for each in guesses if wanted(each))])

    having = [guess for guess in guesses if meaning in guess.meanings]
    own = place(lambda guess: meaning in guess.meanings)

    def means_something(guess: ReadHypothesis) -> bool:
        return any(guess.sureness(each) >= _LIKELY for each in guess.meanings)

    share = sum(guess.sureness(meaning) * _mass([guess], top.score) for guess in having)
    return {
        f"{name}_place": own,
        f"{name}_exact_place": place(lambda guess: guess.says(meaning)),
        f"{name}_sureness": top.sureness(meaning),
        f"{name}_share": share / _mass(guesses, top.score),
        f"{name}_lead": own - place(lambda guess: means_something(guess) and guess not in having),
        f"{name}_lead_over_nothing": own - place(lambda guess: not means_something(guess)),
        f"{name}_negated": any(top.rules_out(guess.meanings[meaning]) for guess in having[:1]),
    }


def _mass(guesses: Sequence[ReadHypothesis], top: float) -> float:
    """Sums the hypotheses' softened likelihoods, relative to a score of `top`."""
    return sum(exp((guess.score - top) / TEMPERATURE) for guess in guesses)
