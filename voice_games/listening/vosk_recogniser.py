"""Vosk. It kills the process if its model is damaged, so load only what `vosk_model` has passed."""

import json
from pathlib import Path
from statistics import fmean
from typing import Any

import vosk

from voice_games.core.hearing import UNKNOWN, Decoding, Grammar, Transcript
from voice_games.listening.conditioning import RATE
from voice_games.listening.recogniser import sayable


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))
        self._grammar: Grammar | None = None
        self._decoders: list[Any] = []

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) > 0)

    def use(self, grammar: Grammar) -> None:
        # New decoders each time: SetGrammar leaks, and macOS lacks it.
        if grammar is not self._grammar:
            self._grammar = grammar
            self._decoders.clear()
            self._decoders += [self._decoder(grammar.narrow), self._decoder(grammar.wide)]

    def feed(self, pcm: bytes) -> None:
        for decoder in self._decoders:
            decoder.AcceptWaveform(pcm)

    def finish(self, seconds: float) -> Transcript:
        narrow, wide = (_decoding(json.loads(each.FinalResult())) for each in self._decoders)
        return Transcript(narrow, wide, seconds)

    def _decoder(self, phrases: tuple[tuple[str, int], ...]) -> Any:
        # An empty grammar is fatal too, and UNKNOWN makes sure that there never is one.
        listed = json.dumps([*sayable(phrases, self.knows), UNKNOWN], ensure_ascii=False)
        decoder = vosk.KaldiRecognizer(self._model, RATE, listed)
        decoder.SetWords(True)
        return decoder


def _decoding(result: dict[str, Any]) -> Decoding:
    confidences = [word["conf"] for word in result.get("result", ())]
    return Decoding(result.get("text", ""), fmean(confidences or [0.0]))
