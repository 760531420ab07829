"""pocketsphinx: the spare ears. It needs no download, and is wrong too often to be trusted."""

import io
import tempfile
from pathlib import Path

from pocketsphinx import Decoder
from pocketsphinx.lm import ArpaBoLM

from voice_games.core.hearing import Decoding, Grammar, Transcript
from voice_games.listening.conditioning import RATE
from voice_games.listening.recogniser import sayable

_SEARCHES = ("narrow", "wide")


class SphinxRecogniser:
    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, samprate=RATE, loglevel="FATAL", dither=True, seed=1)
        self._grammar: Grammar | None = None
        self._audio = b""

    def knows(self, word: str) -> bool:
        return self._decoder.lookup_word(word) is not None

    def use(self, grammar: Grammar) -> None:
        if grammar is self._grammar:
            return
        self._grammar = grammar
        for search, phrases in zip(_SEARCHES, (grammar.narrow, grammar.wide), strict=True):
            text = "\n".join(sayable(phrases, self.knows))
            model = ArpaBoLM(sentfile=io.StringIO(text or "a"), add_start=True)
            model.compute()
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder) / "phrases.lm"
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
