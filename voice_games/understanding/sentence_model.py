"""A small sentence model: sentences that mean much the same get vectors that point alike."""

import hashlib
import logging
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
import numpy.typing as npt

from voice_games.core.errors import reason
from voice_games.inference import onnx_session
from voice_games.understanding.examples import Vote

_log = logging.getLogger(__name__)

_Vectors = npt.NDArray[np.float32]
MODEL_FILE, TOKENIZER_FILE = "model_quantized.onnx", "tokenizer.json"
_MOST_TOKENS = 64
_SHARPNESS, _RIDGE = 1.0, 0.03
# The model attends to the nouns, and "wait, I need my drink" is not about a drink.
_WEIGHT_OF_THE_WORDS, _PLACES_FOR_WORDS = 0.7, 1024
# The length of a six-word line's vector. Shorter lines share most of their words by chance.
_FEW_WORDS = 3.6
_NEAREST_NAMED = 40
_BLOCK = 128


class Encoder:
    def __init__(self, folder: Path) -> None:
        """Raises an exception, of any kind, for a damaged model."""
        from tokenizers import Tokenizer

        self._model = onnx_session(folder / MODEL_FILE)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def encode(self, text: str) -> _Vectors:
        """One at a time: in a batch, this model's rounding depends on the other sentences."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vector = self._model.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector), np.float32)

    def with_its_words(self, text: str) -> _Vectors:
        """Its meaning, and after that its words and pairs of words, each hashed to a place."""
        words, places = text.split(), np.zeros(_PLACES_FOR_WORDS, np.float32)
        for each in {*words, *map(" ".join, pairwise(("^", *words, "$")))}:
            place, sign = divmod(crc32(each.encode()), 2)
            places[place % _PLACES_FOR_WORDS] += sign * 2 - 1
        places *= _WEIGHT_OF_THE_WORDS / max(float(np.linalg.norm(places)), _FEW_WORDS)
        both = np.concatenate([self.encode(text), places])
        return np.asarray(both / np.linalg.norm(both), np.float32)


class ExampleVote:
    """Every example votes for its meaning by how near it is, with a weight that is fitted by
    kernel ridge regression. That beats the single nearest one, which a shared noun can win.

    It loads at first use, on whichever thread that is.
    """

    def __init__(self, folder: Path, examples: Mapping[str, str], cache: Path) -> None:
        """`examples` gives each sentence's meaning."""
        self._folder, self._cache = folder, cache
        self._texts, self._meant = list(examples), list(examples.values())
        self._meanings = sorted(set(self._meant))
        self._loading, self._tried = threading.Lock(), False
        self._options: dict[str, _Vectors] = {}
        self._loaded: tuple[Encoder, _Vectors, _Vectors] | None = None

    def load(self) -> None:
        with self._loading:
            if self._tried:
                return
            self._tried = True
            try:
                encoder = Encoder(self._folder)
                self._loaded = encoder, *self._kept(encoder)
            except Exception as error:
                cause = f"the sentence model in {self._folder} won't load ({reason(error)})"
                _log.warning(f"{cause}: run `voice-games setup`")

    def vote(self, text: str) -> Vote | None:
        self.load()
        if self._loaded is None:
            return None
        encoder, vectors, weights = self._loaded
        cosines = vectors @ encoder.with_its_words(text)
        shares = dict(zip(self._meanings, (_nearness(cosines) @ weights).tolist(), strict=True))
        return Vote(shares, [self._texts[n] for n in np.argsort(-cosines)[:_NEAREST_NAMED]])

    def rank(self, text: str, options: Sequence[str]) -> list[int]:
        self.load()
        if self._loaded is None:
            return []
        encode = self._loaded[0].encode
        self._options = {o: self._options[o] if o in self._options else encode(o) for o in options}
        wanted = encode(text)
        return sorted(range(len(options)), key=lambda n: -float(self._options[options[n]] @ wanted))

    def _kept(self, encoder: Encoder) -> tuple[_Vectors, _Vectors]:
        """The examples' vectors and their weights, which take seconds to work out."""
        digest = hashlib.sha256(repr((self._texts, self._meant, _SHARPNESS, _RIDGE)).encode())
        digest.update((nothing := encoder.with_its_words("")).tobytes())
        path = self._cache / f"examples-{digest.hexdigest()[:16]}.npz"
        # A damaged file fails its checksum, or in any other way.
        with suppress(Exception), np.load(path) as kept:
            return kept["vectors"], kept["weights"]
        vectors = np.empty((len(self._texts), len(nothing)), np.float32)
        for row, text in zip(vectors, self._texts, strict=True):
            row[:] = encoder.with_its_words(text)
        weights = _fitted(vectors, np.equal.outer(self._meant, self._meanings).astype(np.float32))
        with suppress(OSError):
            self._cache.mkdir(parents=True, exist_ok=True)
            for stale in self._cache.glob("examples-*"):
                stale.unlink()
            np.savez(path, vectors=vectors, weights=weights)
        return vectors, weights


def _fitted(vectors: _Vectors, wanted: _Vectors) -> _Vectors:
    """Gauss-Jordan, a block of rows at a time. Solving it whole takes five times the memory."""
    size = len(vectors)
    blocks = [slice(start, min(start + _BLOCK, size)) for start in range(0, size, _BLOCK)]
    rows = np.empty((size, size + wanted.shape[1]), np.float32)
    # Some ARM maths libraries report overflows here that didn't happen.
    with np.errstate(all="ignore"):
        for block in blocks:
            rows[block] = np.hstack([_nearness(vectors[block] @ vectors.T), wanted[block]])
        rows[np.diag_indices(size)] += _RIDGE
        for block in blocks:
            rest = slice(block.stop, None)
            rows[block, rest] = np.linalg.solve(rows[block, block], rows[block, rest])
            for other in (each for each in blocks if each != block):
                rows[other, rest] -= rows[other, block] @ rows[block, rest]
    return rows[:, size:].copy()


def _nearness(cosines: _Vectors) -> _Vectors:
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1)), np.float32)
