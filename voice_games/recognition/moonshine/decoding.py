"""Runs Moonshine's published decoder over a tree of texts, one level of the tree at a time.

Texts that begin alike share their first steps, and all the steps of one level go in one batch.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np

from voice_games.audio.samples import Samples
from voice_games.inference import onnx_session

Tokens: TypeAlias = tuple[int, ...]

# The id of the token that begins every text.
_START = 1
_HEADS, _HEAD_WIDTH = 8, 52
# Makes onnxruntime dequantise the output matrix once, at loading, rather than at every step. That
# takes 130 MB, and halves the time of a listen.
_OPTIONS = {"session.disable_quant_qdq": "1"}


@dataclass(frozen=True)
class Level:
    """The decoder's state after each text at one depth of the tree, with a row for each text."""

    rows: dict[Tokens, int]
    # By row: the log probability of each token that could come next.
    following: Samples
    # The decoder's inputs that depend only on the sound, and its key-value cache for each row.
    of_the_sound: dict[str, Samples]
    of_the_tokens: dict[str, Samples]

    def after(self, text: Tokens) -> Samples:
        row: Samples = self.following[self.rows[text]]
        return row


class Decoder:
    def __init__(self, file: Path) -> None:
        self._graph = onnx_session(file, _OPTIONS)
        # The names of the key-value cache's inputs, in the order of the graph's outputs.
        self._memories = [each.name for each in self._graph.get_inputs() if "past" in each.name]

    def start(self, frames: Samples) -> Level:
        """Returns the root level, before any token, for the encoder's frames of one sound."""
        nothing = dict.fromkeys(self._memories, np.zeros((1, _HEADS, 0, _HEAD_WIDTH), np.float32))
        sound = {"encoder_hidden_states": frames[None]}
        following, memories = self._run([_START], nothing | sound, goes_on=False)
        sound |= {name: each for name, each in memories.items() if "encoder" in name}
        return Level({(): 0}, following, sound, _of_the_tokens(memories))

    def extend(self, level: Level, texts: Sequence[Tokens]) -> Level:
        """Returns the next level. Each of `texts` must be a text of `level` plus one token."""
        parents = [level.rows[text[:-1]] for text in texts]
        # The sound's cache has one row, which the graph broadcasts to all the texts.
        given = level.of_the_sound | {name: m[parents] for name, m in level.of_the_tokens.items()}
        following, memories = self._run([text[-1] for text in texts], given, goes_on=True)
        rows = {text: row for row, text in enumerate(texts)}
        return Level(rows, following, level.of_the_sound, _of_the_tokens(memories))

    def _run(
        self, tokens: Sequence[int], given: dict[str, Samples], goes_on: bool
    ) -> tuple[Samples, dict[str, Samples]]:
        step = {"input_ids": np.array(tokens)[:, None], "use_cache_branch": np.array([goes_on])}
        logits, *memories = self._graph.run(None, given | step)
        shifted = logits[:, 0] - logits[:, 0].max(axis=1, keepdims=True)
        following = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        return following, dict(zip(self._memories, memories, strict=True))


def _of_the_tokens(memories: dict[str, Samples]) -> dict[str, Samples]:
    return {name: each for name, each in memories.items() if "decoder" in name}
