"""The rematch: a third decoding of a short utterance, among the question's short answers.

The narrow decoder also knows the commands and longer sentences, and an unclear answer often comes
out as one of those. After changing the features, run `models/fit_scorer.py`.
"""

from functools import lru_cache
from math import asinh

from voice_games.core.hearing import Transcript
from voice_games.core.intent import Intent
from voice_games.deciding.scorer import OUT_OF_SIGHT, Features
from voice_games.understanding.language import Understanding

_LONGEST_SECONDS = 1.6


def rivals(understanding: Understanding, transcript: Transcript) -> tuple[str, ...]:
    """Returns the rematch's phrases, or none if the sound is too long or the decoders agreed."""
    said = transcript.free[0].text
    plain = said == transcript.narrow[0].text and understanding.reader.sentence(said)
    # pocketsphinx (the one without `any_words`) is too slow to start a new decoder.
    worth_it = transcript.any_words and transcript.acoustics.seconds <= _LONGEST_SECONDS
    if plain or not worth_it or len(understanding.short_answers) < 2:
        return ()
    return tuple(_meanings(understanding))


def standing(understanding: Understanding, transcript: Transcript, meaning: Intent) -> Features:
    """Returns the features for the meaning's rank in the rematch, all 0 if there was none."""
    names, hypotheses = _meanings(understanding), transcript.rematch
    top = hypotheses[0].score if hypotheses else 0
    least = top - OUT_OF_SIGHT
    answers = [(names[each.text], each.score) for each in hypotheses if each.text in names]
    own = max([least, *(score for its, score in answers if its == meaning)])
    rival = max([least, *(score for its, score in answers if its != meaning)])
    features = {
        "rematched": 1.0,
        "rematch_place": own - top,
        "rematch_lead": own - rival,
        "rematch_won": any(names.get(each.text) == meaning for each in hypotheses[:1]),
        "rematch_over_narrow": asinh((own - transcript.narrow[0].score) / 4),
        "rematch_over_free": asinh((own - transcript.free[0].score) / 4),
    }
    return {name: float(value) if hypotheses else 0 for name, value in features.items()}


def answers_heard(understanding: Understanding, transcript: Transcript) -> list[str]:
    """Returns the short answers among the rematch's hypotheses, the likeliest first."""
    return [each.text for each in transcript.rematch if each.text in _meanings(understanding)]


@lru_cache(maxsize=8)
def _meanings(understanding: Understanding) -> dict[str, Intent]:
    return {
        " ".join(name.wording): meaning
        for meaning, names in understanding.short_answers.items()
        for name in names
    }
