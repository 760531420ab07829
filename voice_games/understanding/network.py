"""Runs the trained model, which reads a line's words and says what is meant by them.

`models/fit_understanding.py` fits its weights, and `models/trainable.py` has the same layers
in PyTorch.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import numpy.typing as npt

from voice_games.resources import shipped
from voice_games.understanding.reading import Reading, Roles

Array = npt.NDArray[np.float32]
WEIGHTS = shipped("models") / "understanding.npz"

# Labels with a lower probability than this are left out of a `Reading`.
_WORTH_NAMING = 0.02


class Network:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self._weights = {
                k: a.astype(np.float32) for k, a in file.items() if a.dtype.kind == "f"
            }
            self._labels: list[str] = file["labels"].tolist()
            self._contexts, self._marks, self.vocabulary = (
                {name: n for n, name in enumerate(file[key].tolist())}
                for key in ("contexts", "marks", "vocabulary")
            )

    def read(
        self,
        words: Sequence[str],
        marks: Sequence[Collection[str]],
        contexts: Iterable[str],
        vectors: Array | None,
    ) -> Reading:
        """Predicts a line's labels, and a role for each of its words.

        `marks` are the kinds of thing that each word names. `vectors` are the sentence model's, one
        for each word. The network is trained to do without them too, though it then does worse.
        """
        weights, has_vectors = self._weights, vectors is not None
        if vectors is None:
            vectors = np.zeros((len(words), weights["meaning.weight"].shape[1]), np.float32)
        asked = self._layer("question", np.append(_flags(contexts, self._contexts), has_vectors))
        inputs = np.hstack(
            [
                self._layer("meaning", vectors),
                weights["word.weight"][[self.vocabulary.get(word, 0) for word in words]],
                [_flags(each, self._marks) for each in marks],
                np.tile(asked, (len(words), 1)),
            ]
        )
        states = np.hstack([self._gru(inputs, ""), self._gru(inputs[::-1], "_reverse")[::-1]])
        summary = np.hstack([states.max(axis=0), states.mean(axis=0), vectors.mean(axis=0), asked])
        scores = self._layer("labels", np.maximum(self._layer("summary", summary), 0))
        # There is a row of labels for each meaning in the line. "heat" is the softmax temperature.
        places = _softmax(scores.reshape(-1, len(self._labels)) / weights["heat"][int(has_vectors)])
        labels = tuple(
            {self._labels[n]: float(each[n]) for n in np.argsort(-each) if each[n] > _WORTH_NAMING}
            for each in places
        )
        roles = _softmax(self._layer("roles", states)).tolist()
        return Reading(tuple(words), labels, tuple(Roles(*each) for each in roles))

    def _layer(self, name: str, inputs: Array) -> Array:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return np.asarray(inputs @ weight.T + bias, np.float32)

    def _gru(self, inputs: Array, direction: str) -> Array:
        """A gated recurrent layer, as PyTorch defines it."""
        weight, bias, own_weight, own_bias = (
            self._weights[f"gru.{name}_l0{direction}"]
            for name in ("weight_ih", "bias_ih", "weight_hh", "bias_hh")
        )
        state, states = np.zeros(own_weight.shape[1], np.float32), []
        for given in (inputs @ weight.T + bias).reshape(len(inputs), 3, -1):
            own = (own_weight @ state + own_bias).reshape(3, -1)
            reset, keep = 0.5 + np.tanh((given[:2] + own[:2]) / 2) / 2
            state = keep * state + (1 - keep) * np.tanh(given[2] + reset * own[2])
            states.append(state)
        return np.array(states)


@cache
def network() -> Network:
    return Network(WEIGHTS)


def _flags(names: Iterable[str], places: dict[str, int]) -> Array:
    flags = np.zeros(len(places), np.float32)
    flags[[places[name] for name in names if name in places]] = 1
    return flags


def _softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))
