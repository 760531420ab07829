"""The fallback recogniser, pocketsphinx. It needs no download, but errs far more than Vosk."""

import io
import math
import tempfile
from itertools import islice
from pathlib import Path

import pocketsphinx
from pocketsphinx.lm import ArpaBoLM

from voice_games.core.hearing import RATE, Grammar, Hypotheses, Hypothesis, Phrases
from voice_games.recognition.recogniser import Decoder, sayable

# More paths are read than are kept, since the n-best list repeats a text with a silence moved or
# with another pronunciation.
_PATHS_READ = 30
_ALTERNATIVES = 8
# Scales the differences between scores to about the size of Vosk's.
_SCORE_SCALE = 100


class SphinxRecogniser:
    name, any_words = "pocketsphinx", False

    def __init__(self) -> None:
        # A word's entries, as they stand in the dictionary: "the DH AH", "the(2) DH IY".
        self._entries: dict[str, str] = {}
        with Path(pocketsphinx.Config()["dict"]).open(encoding="utf-8") as dictionary:
            for entry in dictionary:
                word = entry.partition(" ")[0].partition("(")[0]
                self._entries[word] = self._entries.get(word, "") + entry
        self._latest: tuple[Grammar, Decoder, Decoder] | None = None

    def knows(self, word: str) -> bool:
        return word in self._entries

    def decoders(self, grammar: Grammar) -> tuple[Decoder, Decoder]:
        # The wide grammar stands in for free decoding, which is slower than real time on a Pi.
        if self._latest is None or self._latest[0] is not grammar:
            self._latest = grammar, self.decoder(grammar.narrow), self.decoder(grammar.wide)
        return self._latest[1:]

    def decoder(self, phrases: Phrases) -> Decoder:
        text = "\n".join(sayable(phrases, self.knows)) or "a"
        with tempfile.TemporaryDirectory() as folder:
            # With the whole dictionary, adding a language model takes seconds.
            dictionary, path = Path(folder) / "words.dict", Path(folder) / "phrases.lm"
            dictionary.write_text("".join(map(self._entries.__getitem__, _words(text))), "utf-8")
            model = ArpaBoLM(sentfile=io.StringIO(text), add_start=True)
            model.compute()
            model.write_file(str(path))
            return _SphinxDecoder(path, dictionary)


class _SphinxDecoder:
    def __init__(self, model: Path, dictionary: Path) -> None:
        self._sphinx = pocketsphinx.Decoder(
            lm=str(model),
            dict=str(dictionary),
            samprate=RATE,
            loglevel="FATAL",
            dither=True,
            seed=1,
        )
        self._audio = b""

    def feed(self, pcm: bytes) -> None:
        # pocketsphinx normalises its features over the whole utterance, so the audio is buffered.
        self._audio += pcm

    def finish(self) -> Hypotheses:
        audio, self._audio = self._audio, b""
        self._sphinx.start_utt()
        self._sphinx.process_raw(audio, full_utt=True)
        self._sphinx.end_utt()
        if (best := self._sphinx.hyp()) is None:
            return (Hypothesis(""),)
        top = _score(best.score)
        paths = [path for path in islice(self._sphinx.nbest() or (), _PATHS_READ) if path]
        # The n-best list is scored differently from the best hypothesis, so only its gaps are kept.
        shift = top - max((_score(path.score) for path in paths), default=top)
        scores = {best.hypstr: top}
        for path in sorted(paths, key=lambda path: -path.score):
            scores.setdefault(path.hypstr, _score(path.score) + shift)
        return tuple(Hypothesis(*each) for each in islice(scores.items(), _ALTERNATIVES))


def _words(text: str) -> list[str]:
    return sorted(set(text.split()))


def _score(probability: float) -> float:
    return _SCORE_SCALE * math.log(max(probability, 1e-300))
