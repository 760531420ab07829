"""The second listen's evidence: how well each meaning's words fit the sound, and its own sentence.

It knows the first listen only by the odds that came of it, so it serves any recogniser. After a
change here, run `models/fit_scorer.py`.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, log

from voice_games.core.hearing import UNKNOWN, Fit, SecondOpinion, Transcript
from voice_games.core.intent import Intent
from voice_games.deciding.features import Evidence, Guess, clipped, likeness, of_its_kind
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.language import Understanding

_MOST_MEANINGS, _MOST_NAMES = 8, 3
# With no more short answers than this, all are scored, whatever the first listen heard.
_FEW_ANSWERS = 6
# How much of a text's score on mere noise is taken off.
_BY_CHANCE = 0.5
_LEAST_LOG_ODDS, _FAR_BEHIND = -8.0, 20.0


def shortlist(
    words: Understanding, first: Sequence[Evidence], offered: Iterable[Intent]
) -> dict[Intent, tuple[Candidate, list[str]]]:
    """The meanings worth a second listen, each with the texts that it may have been said in."""
    short = words.short_answers
    listed: dict[Intent, tuple[Candidate, list[str]]] = {}
    for each in first[:_MOST_MEANINGS]:
        as_heard = each.candidate.match != "mended"
        text = each.text if as_heard else " ".join(each.candidate.wording)
        assert each.candidate.meaning
        listed[each.candidate.meaning] = each.candidate, [text.replace(UNKNOWN, "").strip()]
    expected = list(short if len(short) <= _FEW_ANSWERS else offered)[:_FEW_ANSWERS]
    for meaning in (*listed, *expected):
        for name in short.get(meaning, ())[:_MOST_NAMES]:
            listed.setdefault(meaning, (name, []))[1].append(" ".join(name.wording))
    spellings = words.lexicon.other_spellings
    return {
        meaning: (found, sorted({other for text in texts for other in (text, *spellings(text))}))
        for meaning, (found, texts) in listed.items()
    }


def second_listen(
    words: Understanding,
    transcript: Transcript,
    first: Sequence[Evidence],
    odds: Sequence[float],
    offered: Iterable[Intent],
) -> list[Evidence]:
    """`odds` are the first listen's, for each of `first`."""
    opinion = transcript.second
    assert opinion
    own, said = (
        Guess.of(opinion.sentence, 0, words, "heard"),
        words.lexicon.spelled(opinion.sentence),
    )
    listed = shortlist(words, first, offered)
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
        # It describes a noise in brackets, and loops on what it can't make out.
        "own_is_a_noise": not opinion.sentence[:1].isalnum(),
        "own_repeats": 1 - len(set(said)) / max(1, len(said)),
        "own_length": log(1 + len(said)),
        "for_nobody": own.for_nobody,
        "decoders_alike": likeness(" ".join(said), [transcript.free[0].text]),
        "seconds": log(clipped(sound.seconds, 0.1, 6)),
        "most_speechlike": sound.most_speechlike,
        "over_talk": sound.over_talk,
    }
    evidence = []
    for meaning, (found, texts) in listed.items():
        (text, fit), (before, its_odds) = fits[meaning], earlier.get(meaning, (None, 0.0))
        heard_as = " ".join(words.lexicon.spelled(text))
        denied_before = bool(before and before.contradicted and not own.says(meaning))
        contradicted = denied_before or own.rules_out(found)
        features = {
            "contradicted": contradicted,
            "first_log_odds": clipped(log(its_odds + 1e-9), _LEAST_LOG_ODDS, 5),
            "first_probability": its_odds / (1 + its_odds),
            "unheard": before is None,
            "fit": clipped(fit.words, -_FAR_BEHIND, 0),
            "ending": clipped(fit.ending, -6, 0),
            "gain": clipped(fit.words - fit.by_chance, -10, 20),
            "behind_own": clipped(_whole(own_fit) - _whole(fit), -3, _FAR_BEHIND),
            "corrected_behind_own": clipped(_corrected(own_fit) - _corrected(fit), -8, _FAR_BEHIND),
            **_standing(meaning, {m: _corrected(each) for m, (_, each) in fits.items()}),
            "own_says_it": own.says(meaning),
            "own_sureness": own.sureness(meaning),
            "own_says_another": not own.says(meaning) and any(map(own.says, own.meanings)),
            "own_explains_away": own.has_the_words(found) * (1 - own.sureness(meaning)),
            "words_sureness": found.probability,
            "like_own": likeness(" ".join(said), (heard_as, *texts)),
            "more_words": clipped(len(said) - len(heard_as.split()), -2, 5),
            "words": log(1 + len(heard_as.split())),
            **of_its_kind(found, words),
            **shared,
        }
        source = opinion.sentence if found is own.meanings.get(meaning) else before and before.text
        evidence.append(Evidence(found, source or heard_as, features, contradicted))
    return evidence


def _best_fit(opinion: SecondOpinion, texts: Sequence[str], or_its_own: bool) -> tuple[str, Fit]:
    fits = ((text, opinion.fits[text]) for text in (*texts, *[opinion.sentence] * or_its_own))
    return max(fits, key=lambda pair: _whole(pair[1]))


def _standing(meaning: Intent, scores: Mapping[Intent, float]) -> dict[str, float]:
    own = scores[meaning]
    others = [clipped(score - own, -10, 10) for other, score in scores.items() if other != meaning]
    return {"lead": -max(others, default=-10), "share": 1 / (1 + sum(map(exp, others)))}


def _whole(fit: Fit) -> float:
    return fit.words + fit.ending


def _corrected(fit: Fit) -> float:
    return _whole(fit) - _BY_CHANCE * fit.by_chance
