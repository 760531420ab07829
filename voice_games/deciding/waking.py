"""Computes the features that tell the wake phrase from its near misses.

The narrow decoder hears the phrase in anything like it. The free decoder prefers common words, so
it hears "wake up games" as "wake up James". A third decoding, the rematch, chooses between such
sentences by sound alone. After changing the features, run `models/fit_scorer.py`.
"""

from math import exp, log

from voice_games.core.hearing import Transcript
from voice_games.deciding.features import TEMPERATURE, clipped, likeness
from voice_games.deciding.scorer import OUT_OF_SIGHT, Features
from voice_games.understanding.wake_phrase import WakePhrase

# The least similarity to the wake phrase, from 0 to 1, that is worth a rematch.
_WORTH_A_REMATCH = 0.55
# Only the free decoder's top hypotheses compete. Lower ones are strings of rare words, which fit
# any sound better than the true words do.
_RIVALS = 3


def rivals(phrase: WakePhrase, transcript: Transcript) -> tuple[str, ...]:
    """Returns the sentences for the rematch, or none if nothing resembled the wake phrase.

    They are the phrase alone, and the free decoder's sentences with and without the phrase put in.
    """
    free = [each.text for each in transcript.free[:_RIVALS] if each.text]
    mended = [phrase.put_into(text) for text in free]
    alike = any(share >= _WORTH_A_REMATCH for share, _ in mended)
    if not alike and not any(phrase.is_in(each.text) for each in transcript.narrow):
        return ()
    return tuple(dict.fromkeys((" ".join(phrase.words), *(text for _, text in mended), *free)))


def first_listen(phrase: WakePhrase, transcript: Transcript) -> Features:
    """Returns the waking features from the first recogniser. Needs a rematch."""
    free, top = transcript.free, transcript.rematch[0].score
    rematch = {each.text: each.score - top for each in reversed(transcript.rematch)}
    return {
        "rematch_lead": _lead(phrase, rematch),
        "free_heard_it": phrase.is_in(free[0].text),
        "free_likeness": max(phrase.put_into(each.text)[0] for each in free),
        "narrow_heard_it": phrase.is_in(transcript.narrow[0].text),
        # High if the free decoder's hypotheses score alike, so that its best is weak evidence.
        "free_doubt": log(sum(exp((each.score - free[0].score) / TEMPERATURE) for each in free)),
    }


def second_listen(phrase: WakePhrase, transcript: Transcript, odds: float) -> Features:
    opinion = transcript.second
    assert opinion
    # Moonshine's language prior is against the phrase, so subtract each text's score on noise.
    gains = {text: fit.words + fit.ending - fit.by_chance for text, fit in opinion.fits.items()}
    wholes = {text: fit.words + fit.ending for text, fit in opinion.fits.items()}
    has_it, alone = phrase.is_in(opinion.sentence), opinion.fits[" ".join(phrase.words)]
    return {
        "first_log_odds": clipped(log(odds), -6, 6),
        "own_has_it": has_it,
        "own_likeness": phrase.put_into(opinion.sentence)[0],
        "confidence": clipped(opinion.confidence, -3, 0),
        # If both listens agree on other words, the wake phrase probably wasn't said.
        "agreed_on_others": 0
        if has_it
        else likeness(opinion.sentence.lower(), [transcript.free[0].text]) ** 3,
        "lead": _lead(phrase, wholes),
        "lead_in_gain": _lead(phrase, gains),
        "lead_in_place": _lead_in_place(phrase, transcript, wholes),
        "gain_in_place": _lead_in_place(phrase, transcript, gains),
        "gain_alone": clipped(alone.words - alone.by_chance, -10, 25),
    }


def _lead_in_place(phrase: WakePhrase, transcript: Transcript, scores: dict[str, float]) -> float:
    """Returns the least gain in score from putting the phrase into a free decoder's sentence."""
    others = [e.text for e in transcript.free[:_RIVALS] if e.text and not phrase.is_in(e.text)]
    leads = [scores[phrase.put_into(text)[1]] - scores[text] for text in others]
    return clipped(min(leads, default=OUT_OF_SIGHT), -OUT_OF_SIGHT, OUT_OF_SIGHT)


def _lead(phrase: WakePhrase, scores: dict[str, float]) -> float:
    """Returns how far the best text with the phrase outscores the best text without it."""
    best = dict.fromkeys((True, False), max(scores.values()) - OUT_OF_SIGHT)
    for text, score in scores.items():
        has_it = phrase.is_in(text)
        best[has_it] = max(best[has_it], score)
    return best[True] - best[False]
