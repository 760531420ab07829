"""A small published sentence model, and the child process that the host runs it in."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice_games.inference import onnx_session
from voice_games.model_process import serve
from voice_games.understanding.network import Array

MODEL_FILE, TOKENIZER_FILE = "model_quantized.onnx", "tokenizer.json"
_MOST_TOKENS = 128


class Encoder:
    def __init__(self, folder: Path) -> None:
        """Raises an exception, of any kind, for a damaged model."""
        self._model = onnx_session(folder / MODEL_FILE)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def vectors(self, words: Sequence[str]) -> Array:
        """Returns an embedding for each word, then one for the whole line.

        Lines aren't batched, because this model's rounding would then depend on the other lines.
        """
        tokens = self._tokenizer.encode(list(words), is_pretokenized=True)
        ids = np.array([tokens.ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        # A word's embedding is the mean of its tokens' embeddings.
        pieces = np.equal.outer(
            range(len(words)), [-1 if n is None else n for n in tokens.word_ids]
        )
        shares = pieces / np.maximum(1, pieces.sum(axis=1, keepdims=True))
        of_pieces = self._model.run(None, inputs)[0][0]
        return np.vstack([shares @ of_pieces, of_pieces.mean(axis=0)]).astype(np.float32)


if __name__ == "__main__":
    serve(lambda folder: Encoder(folder).vectors)
