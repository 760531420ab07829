"""Computes the scorer's features for each meaning, from the second listen's scores and sentence.

The first listen enters mainly through its odds, so one table of weights serves any recogniser.
In the features' names, "own" means Moonshine's own transcription of the sound.
After changing the features, run `models/fit_scorer.py`.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import exp, log
from typing import TypeAlias

from voice_games.core.hearing import UNKNOWN, Fit, SecondOpinion, SecondRequest, Transcript
from voice_games.core.intent import Intent
from voice_games.deciding import rematch
from voice_games.deciding.features import Evidence, ReadHypothesis, clipped, likeness, of_its_kind
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.language import Understanding

# How many of the first listen's meanings are rescored, and how many names of each short answer.
_MOST_MEANINGS, _MOST_NAMES = 5, 3
# The least first-listen probability for a meaning to be rescored, since each text costs time.
_WORTH_SCORING = 0.005
# The share of a text's log probability on noise that is subtracted from its score.
_BY_CHANCE = 0.5
_LEAST_LOG_ODDS, _MOST_LOG_ODDS, _FAR_BEHIND = -8.0, 7.0, 20.0

# For each meaning, its candidate and the texts that may have been said for it.
_Listed: TypeAlias = dict[Intent, tuple[Candidate, list[str]]]


def second_request(
    understanding: Understanding, first: Sequence[Evidence], odds: Sequence[float]
) -> SecondRequest:
    """Returns the texts to score: the first listen's likeliest meanings, and the short answers."""
    texts, answers = (
        tuple(sorted({text for _, some in listed.values() for text in some}))
        for listed in (_shortlist(understanding, first, odds), _short_answers(understanding))
    )
    return SecondRequest(texts, answers)


def _shortlist(
    understanding: Understanding, first: Sequence[Evidence], odds: Sequence[float]
) -> _Listed:
    least = _WORTH_SCORING * (1 + sum(odds))
    hopeful = (pair for pair in zip(first, odds, strict=True) if pair[1] >= least)
    ranked = sorted(hopeful, key=lambda pair: -pair[1])
    listed: _Listed = {}
    for each, _ in ranked[:_MOST_MEANINGS]:
        found = each.candidate
        assert found.meaning
        text = " ".join(found.wording) if found.match == "mended" else each.text
        listed[found.meaning] = (
            found,
            _spellings(understanding, [text.replace(UNKNOWN, "").strip()]),
        )
    return listed


@lru_cache(maxsize=8)
def _short_answers(understanding: Understanding) -> _Listed:
    return {
        meaning: (
            names[0],
            _spellings(understanding, (" ".join(n.wording) for n in names[:_MOST_NAMES])),
        )
        for meaning, names in understanding.short_answers.items()
    }


def _spellings(understanding: Understanding, texts: Iterable[str]) -> list[str]:
    return [each for text in texts for each in (text, *understanding.lexicon.other_spellings(text))]


def _scored(
    understanding: Understanding,
    first: Sequence[Evidence],
    odds: Sequence[float],
    opinion: SecondOpinion,
) -> _Listed:
    """Returns the meanings for which the second listen scored at least one text."""
    listed = _shortlist(understanding, first, odds)
    for meaning, (name, names) in _short_answers(understanding).items():
        if scored := [text for text in names if text in opinion.fits]:
            found, texts = listed.get(meaning, (name, []))
            listed[meaning] = found, texts + scored
    return listed


def second_listen(
    understanding: Understanding,
    transcript: Transcript,
    first: Sequence[Evidence],
    odds: Sequence[float],
) -> list[Evidence]:
    """Returns each meaning's evidence after the second listen. `odds` are those of `first`."""
    opinion = transcript.second
    assert opinion
    own, said = (
        ReadHypothesis.of(opinion.sentence, 0, understanding, "heard"),
        understanding.lexicon.spelled(opinion.sentence),
    )
    listed = _scored(understanding, first, odds, opinion)
    for meaning, found in own.meanings.items():
        known, texts = listed.get(meaning, (found, []))
        better = found.has_own_words or found.match == "sentence" or known.match != "sentence"
        listed[meaning] = found if better else known, texts
    fits = {
        m: _best_fit(opinion, texts, own.says(m) or not texts) for m, (_, texts) in listed.items()
    }
    earlier = {
        e.candidate.meaning: (e, o / (1 + sum(odds) - o)) for e, o in zip(first, odds, strict=True)
    }
    own_fit, sound = opinion.fits[opinion.sentence], transcript.acoustics
    shared = {
        "anything": sum(odds) / (1 + sum(odds)),
        "confidence": clipped(opinion.confidence, -4, 0),
        "own_gain": clipped(own_fit.words - own_fit.by_chance, -5, 30),
        "own_is_a_noise": understanding.lexicon.is_a_noise(opinion.sentence),
        "free_is_a_noise": understanding.lexicon.is_a_noise(transcript.free[0].text),
        # Moonshine repeats words when it can't make out the sound.
        "own_repeats": 1 - len(set(said)) / max(1, len(said)),
        "own_length": log(1 + len(said)),
        "for_nobody": own.for_nobody,
        "decoders_alike": likeness(" ".join(said), [transcript.free[0].text]),
        "seconds": log(clipped(sound.seconds, 0.1, 6)),
        "loud_seconds": log(clipped(sound.loud_seconds, 0.05, 4)),
        "most_speechlike": sound.most_speechlike,
        "speechiness": sound.speechiness,
        "over_talk": sound.over_talk,
    }
    urgent = next((m for m, each in own.meanings.items() if each.rule.urgent and own.says(m)), None)
    evidence = []
    for meaning, (found, texts) in listed.items():
        (text, fit), (before, its_odds) = fits[meaning], earlier.get(meaning, (None, 0.0))
        heard_as = " ".join(understanding.lexicon.spelled(text))
        denied_before = bool(before and before.contradicted and not own.says(meaning))
        contradicted = denied_before or own.rules_out(found)
        features = {
            "contradicted": contradicted,
            "first_log_odds": clipped(log(its_odds + 1e-9), _LEAST_LOG_ODDS, _MOST_LOG_ODDS),
            "first_probability": its_odds / (1 + its_odds),
            "unheard": before is None,
            "agreed": before.features["agreed"] if before else 0,
            "fit": clipped(fit.words, -_FAR_BEHIND, 0),
            "ending": clipped(fit.ending, -6, 0),
            "gain": clipped(fit.words - fit.by_chance, -10, 20),
            "behind_own": clipped(_whole(own_fit) - _whole(fit), -3, _FAR_BEHIND),
            "corrected_behind_own": clipped(_corrected(own_fit) - _corrected(fit), -8, _FAR_BEHIND),
            **_standing(meaning, {m: _corrected(each) for m, (_, each) in fits.items()}),
            "own_says_it": own.says(meaning),
            "own_sureness": own.sureness(meaning),
            "own_says_another": not own.says(meaning) and any(map(own.says, own.meanings)),
            # Moonshine heard an urgent command instead, and is best at telling "stop" from "slime".
            "own_says_stop": urgent not in (None, meaning),
            "own_explains_away": own.has_the_words(found) * (1 - own.sureness(meaning)),
            "words_sureness": found.probability,
            "like_own": likeness(" ".join(said), (heard_as, *texts)),
            "more_words": clipped(len(said) - len(heard_as.split()), -2, 5),
            "words": log(1 + len(heard_as.split())),
            **rematch.standing(understanding, transcript, meaning),
            **of_its_kind(found, understanding),
            **shared,
        }
        source = opinion.sentence if found is own.meanings.get(meaning) else before and before.text
        evidence.append(Evidence(found, source or heard_as, features, contradicted))
    return evidence


def _best_fit(opinion: SecondOpinion, texts: Sequence[str], or_its_own: bool) -> tuple[str, Fit]:
    """Returns the best-fitting text and its fit. `or_its_own` adds Moonshine's own sentence."""
    fits = ((text, opinion.fits[text]) for text in (*texts, *[opinion.sentence] * or_its_own))
    return max(fits, key=lambda pair: _whole(pair[1]))


def _standing(meaning: Intent, scores: Mapping[Intent, float]) -> dict[str, float]:
    """Returns the meaning's lead over its best rival, and its softmax share of all meanings."""
    own = scores[meaning]
    others = [clipped(score - own, -10, 10) for other, score in scores.items() if other != meaning]
    return {"lead": -max(others, default=-10), "share": 1 / (1 + sum(map(exp, others)))}


def _whole(fit: Fit) -> float:
    return fit.words + fit.ending


def _corrected(fit: Fit) -> float:
    """Returns a text's score, less part of its score on noise: some words are always likely."""
    return _whole(fit) - _BY_CHANCE * fit.by_chance
