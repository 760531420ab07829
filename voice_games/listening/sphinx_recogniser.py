"""pocketsphinx: the spare ears. It needs no download, and is wrong too often to be trusted."""

import io
import tempfile
from pathlib import Path
from typing import Any

from pocketsphinx import Config, Decoder
from pocketsphinx.lm import ArpaBoLM

from voice_games.core.hearing import Decoding, Grammar, Transcript
from voice_games.listening.conditioning import RATE
from voice_games.listening.recogniser import sayable

_SEARCHES = ("narrow", "wide")


class SphinxRecogniser:
    def __init__(self) -> None:
        # A word's entries, as they stand in the dictionary: "the DH AH", "the(2) DH IY".
        self._entries: dict[str, str] = {}
        with Path(Config()["dict"]).open(encoding="utf-8") as dictionary:
            for entry in dictionary:
                word = entry.partition(" ")[0].partition("(")[0]
                self._entries[word] = self._entries.get(word, "") + entry
        self._decoder: Any = None
        self._grammar: Grammar | None = None
        self._audio = b""

    def knows(self, word: str) -> bool:
        return word in self._entries

    def use(self, grammar: Grammar) -> None:
        if grammar is self._grammar:
            return
        self._grammar = grammar
        texts = [
            "\n".join(sayable(each, self.knows)) or "a" for each in (grammar.narrow, grammar.wide)
        ]
        words = sorted({word for text in texts for word in text.split()})
        with tempfile.TemporaryDirectory() as folder:
            # With the whole dictionary, adding a language model takes seconds.
            dictionary, path = Path(folder) / "words.dict", Path(folder) / "phrases.lm"
            dictionary.write_text("".join(self._entries[word] for word in words), "utf-8")
            self._decoder = Decoder(
                lm=None, dict=str(dictionary), samprate=RATE, loglevel="FATAL", dither=True, seed=1
            )
            for search, text in zip(_SEARCHES, texts, strict=True):
                model = ArpaBoLM(sentfile=io.StringIO(text), add_start=True)
                model.compute()
                model.write_file(str(path))
                self._decoder.add_lm_file(search, str(path))

    def feed(self, pcm: bytes) -> None:
        # It evens out the microphone's colour from the whole utterance, so it gets it whole.
        self._audio += pcm

    def finish(self, seconds: float) -> Transcript:
        narrow, wide = map(self._decode, _SEARCHES)
        self._audio = b""
        return Transcript(narrow, wide, seconds, trusted=False)

    def _decode(self, search: str) -> Decoding:
        self._decoder.activate_search(search)
        self._decoder.start_utt()
        self._decoder.process_raw(self._audio, full_utt=True)
        self._decoder.end_utt()
        guess = self._decoder.hyp()
        return Decoding(guess.hypstr if guess else "")
