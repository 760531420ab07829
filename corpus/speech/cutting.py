"""Cuts single words out of a read sentence, by forced alignment with Vosk."""

import json
from functools import cache

import numpy as np
import vosk

from corpus.assets import VOSK
from corpus.speakers import RATE
from voice_games.audio.samples import to_pcm

# Seconds. A word under `_SHORTEST` has run into its neighbours, and is unlike a word said alone.
_SHORTEST, _MARGIN, _FADE, _PADDING = 0.33, 0.03, 0.015, 0.25
_PADDING_LEVEL = 3e-4


@cache
def _model():
    vosk.SetLogLevel(-2)
    return vosk.Model(str(VOSK))


def is_sayable(text):
    return all(_model().vosk_model_find_word(word) > 0 for word in text.split())


def words_in(samples, text):
    """Yields (place in the sentence, word, sound), or nothing if the speech differs from `text`."""
    aligner = vosk.KaldiRecognizer(_model(), RATE, json.dumps([text]))
    aligner.SetWords(True)
    aligner.AcceptWaveform(to_pcm(samples))
    found = json.loads(aligner.FinalResult()).get("result", [])
    if [each["word"] for each in found] != text.split():
        return
    for place, each in enumerate(found):
        if each["end"] - each["start"] >= _SHORTEST:
            start, end = (round(s * RATE) for s in (each["start"] - _MARGIN, each["end"] + _MARGIN))
            yield place, each["word"], _set_apart(samples[max(0, start) : end])


def _set_apart(word):
    """Fades the word in and out, and pads it with faint noise, as if it were said alone."""
    steps = np.arange(len(word))
    fade = np.minimum(1, np.minimum(steps, steps[::-1]) / (_FADE * RATE))
    before, after = np.random.default_rng(0).normal(0, _PADDING_LEVEL, (2, round(_PADDING * RATE)))
    return np.concatenate((before, word * fade, after))
