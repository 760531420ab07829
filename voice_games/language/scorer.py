"""How likely a meaning is, given its signs. `models/fit_scorer.py` fits the weights."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import tanh
from operator import mul
from typing import Literal

from voice_games.resources import shipped

Task = Literal["answers", "waking"]
WEIGHTS = shipped("models") / "scorer.json"


@dataclass(frozen=True)
class Scorer:
    """A logistic regression, after any hidden layers."""

    signs: Sequence[str]
    # For each layer, for each of its units, a bias and then a weight for each input.
    layers: Sequence[Sequence[Sequence[float]]]

    def probability(self, signs: Mapping[str, float]) -> float:
        values = [signs[name] for name in self.signs]
        *hidden, (last,) = self.layers
        for layer in hidden:
            values = [tanh(_weighed(unit, values)) for unit in layer]
        return (1 + tanh(_weighed(last, values) / 2)) / 2


@cache
def scorer(recogniser: str, task: Task) -> Scorer:
    return Scorer(**json.loads(WEIGHTS.read_bytes())[recogniser][task])


def _weighed(unit: Sequence[float], values: Sequence[float]) -> float:
    return unit[0] + sum(map(mul, unit[1:], values))
