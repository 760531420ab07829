"""The baseline that the host is compared with: plain keyword spotting, as in a Vosk tutorial."""

import json
from functools import cache, lru_cache

import vosk

from corpus.speakers import RATE
from voice_games.audio.samples import to_pcm

_BLOCK_BYTES = 8000


@cache
def keywords(understanding):
    """Maps each answer's keyword, and each command's plainest phrase, to its intent."""
    templates, found = understanding.templates, {}
    for rule in templates.narrow_rules:
        plain = [rule.say] if rule.say and "{" not in rule.say else []
        for template in rule.likely + plain or (
            [] if rule.say or rule.args else rule.sentences[:1]
        ):
            for phrase, filled in templates.cover(template):
                found.setdefault(" ".join(phrase), str(templates.intent(rule, filled)))
    return found


def first_keyword(text, meanings):
    """Returns the intent of the earliest keyword in `text`, the longest on a tie, or None."""
    places = {f" {text} ".find(f" {phrase} "): phrase for phrase in sorted(meanings, key=len)}
    places.pop(-1, None)
    return meanings[places[min(places)]] if places else None


def _texts(recogniser, samples):
    audio = to_pcm(samples)
    for start in range(0, len(audio), _BLOCK_BYTES):
        if recogniser.AcceptWaveform(audio[start : start + _BLOCK_BYTES]):
            yield json.loads(recogniser.Result())["text"]
    yield json.loads(recogniser.FinalResult())["text"]


@lru_cache(1)
def _recogniser(model, phrases):
    return vosk.KaldiRecognizer(model, RATE, json.dumps([*phrases, "[unk]"]))


def tutorial(model, case):
    """Returns (intent, decision) from a keyword grammar with [unk] and Vosk's own endpointing.

    The first keyword that is heard is always acted on.
    """
    meanings = keywords(case.listening.understanding)
    recogniser = _recogniser(model, tuple(meanings))
    intents = [first_keyword(text, meanings) for text in _texts(recogniser, case.sound())]
    intent = next(filter(None, intents), None)
    return intent, "act" if intent else "ignore"
