"""Computes the scorer's features for a few made-up utterances, so that a change in them shows.

The understanding model is stubbed here. Its output varies a little between processors, and
retraining it shouldn't make the scorer stale.
"""

from dataclasses import replace
from zlib import crc32

from corpus.world import PROMPTS, QUESTIONS, asleep
from voice_games.core.hearing import Acoustics, Fit, Hypothesis, SecondOpinion, Transcript
from voice_games.deciding import features, rematch, second_features, voice_features, waking
from voice_games.understanding.language import Language
from voice_games.understanding.reading import NOBODY, Reading, Roles

# The context, the narrow decoder's hypotheses, the free decoder's, and the second listen's
# sentence.
_ANSWERS = (
    ("ice_cream_turn", "green|green please|[unk]", "green|gween|grain", "Green."),
    ("ice_cream_turn", "blue|[unk] blue", "boo|moo|the blue one", "Boo!"),
    ("ice_cream_turn", "not purple|purple", "not purple|no purple", "Not purple."),
    ("ice_cream_turn", "green no blue|stop", "um green no wait blue|stop it", "Stop!"),
    ("face_turn", "do i have a hat|hat", "do i have a hat|do i have a tail", "Do I have a hat?"),
    ("number", "four|five", "for|where is my cup", "4"),
    ("yes_no", "yes|quit", "tell me a joke|yes thanks", "Yes, yes."),
)
# The same columns for the wake phrase, without the context.
_CALLS = (
    ("wake up games|[unk]", "wake up james|wake up games", "Wake up, games!"),
    ("[unk] wake up games", "hey make up games|hey makeup games", "Hey, make up games."),
)
_SOUNDS = Acoustics(0.05, 0.02, -3, -3, 0.1, 0.2, True), Acoustics(0.7, 0.3, 18, 9), Acoustics(9, 5)


def features_of_answers():
    language = Language(PROMPTS)
    for context, narrow, free, sentence in _ANSWERS:
        understanding = language.understanding(QUESTIONS[context])
        understanding.reader.reading = lambda text, source, understanding=understanding: _reading(
            understanding.reader.words(text)
        )
        for sound in _SOUNDS:
            transcript = Transcript("", _guesses(narrow), _guesses(free), sound)
            rivals = rematch.rivals(understanding, transcript)[:3]
            transcript = replace(transcript, rematch=_guesses("|".join(rivals)) if rivals else ())
            first = features.first_listen(understanding, transcript)
            request = second_features.second_request(understanding, first, odds := _odds(first))
            opinion = _opinion(sentence, (*request.texts, *request.answers[:6]))
            transcript = replace(transcript, second=opinion)
            second = second_features.second_listen(understanding, transcript, first, odds)
            taught = dict(
                zip(understanding.short_answers, ([0.1, 0.3], [0.4], [0.9]), strict=False)
            )
            third = voice_features.own_voice(understanding, second, _odds(second), taught)
            yield from (each.features for each in (*first, *second, *third))


def features_of_waking():
    phrase = asleep("wake up games").understanding.wake_phrase
    for narrow, free, sentence in _CALLS:
        transcript = Transcript("", _guesses(narrow), _guesses(free), _SOUNDS[1])
        rivals = waking.rivals(phrase, transcript)
        ranked, opinion = _guesses("|".join(rivals)), _opinion(sentence, rivals)
        transcript = replace(transcript, rematch=ranked, second=opinion)
        yield waking.first_listen(phrase, transcript)
        yield waking.second_listen(phrase, transcript, 2.0)


def _reading(words):
    roles = Roles(0.1, 0.1, 0, 0.8) if "not" in words else Roles(0.1, 0.8, 0, 0.1)
    labels = {"guess": 0.4, "unknown_feature": 0.3, NOBODY: 0.2}, {NOBODY: 1.0}
    return Reading(words, labels, (roles,) * len(words))


def _guesses(texts):
    return tuple(Hypothesis(text, -1.5 * place) for place, text in enumerate(texts.split("|")))


def _odds(evidence):
    return [4.0 ** (2 - place) for place in range(len(evidence))]


def _opinion(sentence, texts):
    """A fake second opinion, whose scores for each text are arbitrary but repeatable."""
    numbers = {text: crc32(text.encode()) for text in (*texts, sentence)}
    fits = {text: Fit(-(n % 23), -(n % 7), -(n % 31)) for text, n in numbers.items()}
    return SecondOpinion(sentence, -0.7, fits)
