"""What to do about an utterance: act, ask or ignore.

The scorer knows only the sound. What the game knows multiplies each meaning's odds, and then two
cut-offs on one probability decide.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_games.core.hearing import Acoustics, Clues
from voice_games.core.intent import NO, PAUSE, YES, Decision, Intent
from voice_games.language.evidence import Candidate

ACT_AT = 0.9
# A question costs a second, and being ignored costs a small child much more.
ASK_AT = 0.16
# For what can't be checked by asking: the answer to "did you say blue?", or a call to stop.
PROBABLE = 0.5
# Once the best meaning has been ruled out.
_RUNNER_UP_AT = 0.02

# What each clue does to the odds.
_OFFERED, _NOT_ON_OFFER = 1.5, 0.2
_SAID_AGAIN, _REFUSED = 5.0, 0.1
_TAUGHT, _MOST_LESSONS = 8.0, 2
_BLENDS_IN = 0.2
# The scorer distrusts commands, but a "stop" that both decoders heard must not lose to "snail".
_PLAIN_STOP = 5.0
_LEAST_DOUBT = 1e-3


@dataclass(frozen=True)
class Choice:
    candidate: Candidate
    decision: Decision
    probability: float
    runner_up: Intent | None


def choose(
    scored: Sequence[tuple[Candidate, float]],
    sounded_like: Sequence[str],
    sound: Acoustics,
    clues: Clues,
) -> Choice | None:
    doubt = max(1 - sum(probability for _, probability in scored), _LEAST_DOUBT)
    doubt /= _BLENDS_IN if sound.blends_in else 1
    weighed = [(c, p * _odds_factor(c.intent, sounded_like, clues)) for c, p in scored]
    weighed = [(c, w * (_PLAIN_STOP if _is_a_plain_stop(c) else 1)) for c, w in weighed]
    weighed.sort(key=lambda pair: -pair[1])
    total = doubt + sum(weight for _, weight in weighed)
    if not weighed or (probability := weighed[0][1] / total) < ASK_AT:
        return None
    (best, weight), *others = weighed
    if clues.confirming and best.intent in (YES, NO):
        # Asking "did you say yes?" about the answer to "did you say blue?" could go on for ever.
        return Choice(best, "act", probability, None) if probability >= PROBABLE else None
    clear = best.spelled_out or _lessons(best.intent, sounded_like, clues) > 0
    # A misheard command costs no move, and blind players interrupt with them all the time.
    risky = sound.blends_in or (sound.muffled and not _harmless(best))
    if probability >= ACT_AT and clear and not risky:
        return Choice(best, "act", probability, None)
    second = next((c.intent for c, w in others if w >= _RUNNER_UP_AT * (total - weight)), None)
    return Choice(best, "confirm", probability, second)


def _odds_factor(intent: Intent, sounded_like: Sequence[str], clues: Clues) -> float:
    factor = _TAUGHT ** min(_lessons(intent, sounded_like, clues), _MOST_LESSONS)
    if intent in clues.refused:
        return factor * _REFUSED
    if intent == clues.confirming:
        return factor * _SAID_AGAIN
    if intent in clues.offered:
        return factor * _OFFERED
    ruled_out = clues.only_those and any(intent.name == each.name for each in clues.offered)
    return factor * (_NOT_ON_OFFER if ruled_out else 1)


def _lessons(intent: Intent, sounded_like: Sequence[str], clues: Clues) -> int:
    return sum(
        lesson.intent == intent and not set(lesson.sounded_like).isdisjoint(sounded_like)
        for lesson in clues.lessons
    )


def _is_a_plain_stop(candidate: Candidate) -> bool:
    return candidate.intent == PAUSE and bool(candidate.signs["agreed"])


def _harmless(candidate: Candidate) -> bool:
    return bool(candidate.signs["command"] or candidate.signs["yes_or_no"])
