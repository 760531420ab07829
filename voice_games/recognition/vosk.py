"""The Vosk recogniser.

A damaged model kills the process, so call `vosk_model.check_model` before loading one.
"""

import json
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

import vosk

from voice_games.core.hearing import RATE, UNKNOWN, Grammar, Hypotheses, Hypothesis, Phrases
from voice_games.heap import hand_back_freed_memory
from voice_games.recognition.recogniser import Decoder, sayable

_ALTERNATIVES = 10
# Widens the search beams, since the model's own keep few alternatives. `max-active` bounds the cost
# of free decoding.
_SEARCH = b"\n--beam=13\n--lattice-beam=7\n--max-active=1500\n"
# The free decoder is replaced after this much speech, because it keeps every part of its graph that
# it has visited: 200 MB after six minutes.
_FREE_DECODER_SECONDS = 60


class VoskRecogniser:
    name, any_words = "vosk", True

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = _with_wider_search(folder)
        self.forget_voices()

    def forget_voices(self) -> None:
        """Replaces the decoders, which adapt to the voices that they have heard."""
        self._free = _VoskDecoder(vosk.KaldiRecognizer(self._model, RATE))
        self._narrow: tuple[Grammar, Decoder] | None = None

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) > 0)

    def decoders(self, grammar: Grammar) -> tuple[Decoder, Decoder]:
        # Each grammar gets a new decoder, because SetGrammar leaks and is missing on macOS.
        if self._narrow is None or self._narrow[0] is not grammar:
            self._narrow = grammar, self.decoder(grammar.narrow)
        if self._free.seconds > _FREE_DECODER_SECONDS:
            self._free = _VoskDecoder(vosk.KaldiRecognizer(self._model, RATE))
            hand_back_freed_memory()
        return self._narrow[1], self._free

    def decoder(self, phrases: Phrases) -> Decoder:
        # An empty grammar kills the process, so UNKNOWN is always included.
        listed = json.dumps([*sayable(phrases, self.knows), UNKNOWN], ensure_ascii=False)
        return _VoskDecoder(vosk.KaldiRecognizer(self._model, RATE, listed))


class _VoskDecoder:
    def __init__(self, kaldi: Any) -> None:
        self._kaldi, self.seconds = kaldi, 0.0
        kaldi.SetMaxAlternatives(_ALTERNATIVES)

    def feed(self, pcm: bytes) -> None:
        self.seconds += len(pcm) / 2 / RATE
        self._kaldi.AcceptWaveform(pcm)

    def finish(self) -> Hypotheses:
        found = json.loads(self._kaldi.FinalResult()).get("alternatives", ())
        hypotheses = (Hypothesis(each["text"].strip(), each["confidence"]) for each in found)
        return tuple(hypotheses) or (Hypothesis(""),)


def _with_wider_search(folder: Path) -> Any:
    """Loads the model with the `_SEARCH` options, through a temporary folder of links.

    Vosk takes its options only from the model's folder, which is not ours to change.
    """
    with tempfile.TemporaryDirectory() as scratch:
        shadow = Path(scratch)
        (shadow / "conf").mkdir()
        for part in folder.iterdir():
            if part.is_dir() and part.name != "conf":
                _link(part.absolute(), shadow / part.name)
        for file in (folder / "conf").glob("*.conf"):
            more = _SEARCH if file.name == "model.conf" else b""
            (shadow / "conf" / file.name).write_bytes(file.read_bytes() + more)
        if str(shadow).isascii():
            return vosk.Model(str(shadow))
        # On Windows, Kaldi opens only ASCII paths, and this path has the user's name in it.
        with chdir(shadow):
            return vosk.Model(".")


def _link(folder: Path, link: Path) -> None:
    try:
        link.symlink_to(folder, target_is_directory=True)
    except OSError:
        # Windows lets only administrators make links.
        shutil.copytree(folder, link)
