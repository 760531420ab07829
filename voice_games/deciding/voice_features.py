"""Computes features from how near a sound is to the player's earlier sounds for each choice.

This stage follows the second listen, and uses that stage's odds but none of its features. After
changing the features, run `models/fit_scorer.py`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log

from voice_games.core.hearing import Lesson, SecondOpinion
from voice_games.core.intent import Intent
from voice_games.deciding.features import Evidence, clipped
from voice_games.understanding.language import Understanding

# Two sounds within `ALIKE` of each other are probably the same word. Beyond `_UNLIKE` they aren't.
ALIKE, _UNLIKE = 0.36, 0.55
# Distances below this all count as equally near.
_AS_NEAR_AS_COUNTS = 0.12
# If the recognisers alone give a choice this probability, it can be taken without two lessons.
_LIKELY_BY_EAR = 0.25
_LEAST_LOG_ODDS, _MOST_LOG_ODDS = -7.0, 8.0


def distances(lessons: Sequence[Lesson], opinion: SecondOpinion) -> dict[Intent, list[float]]:
    """For each choice that has lessons, the distance to each of them, the nearest first."""
    found: dict[Intent, list[float]] = {}
    for lesson in lessons:
        if lesson.sound in opinion.distances:
            found.setdefault(lesson.intent, []).append(opinion.distances[lesson.sound])
    return {intent: sorted(some) for intent, some in found.items()}


def own_voice(
    understanding: Understanding,
    heard: Sequence[Evidence],
    odds: Sequence[float],
    taught: Mapping[Intent, Sequence[float]],
) -> list[Evidence]:
    """Returns the evidence from the player's lessons, for `heard` and any other taught choice.

    `odds` are the second listen's, for each of `heard`. `taught` is the result of `distances`.
    """
    proposed = {each.candidate.meaning for each in heard}
    names = (understanding.short_answers[intent][0] for intent in taught if intent not in proposed)
    unheard = [(Evidence(name, " ".join(name.wording), {}, False), 0.0) for name in names]
    evidence = []
    for each, its_odds in (*zip(heard, odds, strict=True), *unheard):
        meaning = each.candidate.meaning
        own = [*(taught.get(meaning, ()) if meaning else ()), _UNLIKE, _UNLIKE]
        rival = min(
            (some[0] for other, some in taught.items() if other != meaning), default=_UNLIKE
        )
        features = {
            "log_odds": clipped(log(its_odds + 1e-9), _LEAST_LOG_ODDS, _MOST_LOG_ODDS),
            "others_log_odds": clipped(log(1 + sum(odds) - its_odds), 0, _MOST_LOG_ODDS),
            "taught": meaning in taught,
            "nearness": _nearness(own[0]),
            "second_nearness": _nearness(own[1]),
            "rival_nearness": _nearness(rival),
        }
        evidence.append(replace(each, features=features))
    return evidence


def by_one_lesson(
    heard: Sequence[Evidence], odds: Sequence[float], taught: Mapping[Intent, Sequence[float]]
) -> set[Intent]:
    """Returns the taught choices that the recognisers doubt and fewer than two lessons match."""
    likely = {
        each.candidate.meaning
        for each, its_odds in zip(heard, odds, strict=True)
        if its_odds / (1 + sum(odds)) >= _LIKELY_BY_EAR
    }
    return taught.keys() - by_two_lessons(taught) - likely


def by_two_lessons(taught: Mapping[Intent, Sequence[float]]) -> set[Intent]:
    """Returns the choices that have two or more lessons matching the sound."""
    return {intent for intent, some in taught.items() if sum(each <= ALIKE for each in some) >= 2}


def _nearness(distance: float) -> float:
    return 10 * clipped(_UNLIKE - distance, 0, _UNLIKE - _AS_NEAR_AS_COUNTS)
