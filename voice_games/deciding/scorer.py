"""Computes the odds of a spoken meaning, against the utterance meaning nothing to the host.

The odds come from the meaning's features, by weights that `models/fit_scorer.py` fits.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, tanh
from operator import mul

from voice_games.resources import shipped

Features = dict[str, float]
WEIGHTS = shipped("models") / "scorer.json"
# A hypothesis whose score is this far behind the best counts as absent.
OUT_OF_SIGHT = 10.0

_MOST_LOG_ODDS = 12


@dataclass(frozen=True)
class Scorer:
    """A weighted sum of the features, and of a layer of hidden units if it has one."""

    features: Sequence[str]
    # Each hidden unit is a bias, then a weight for each feature.
    hidden: Sequence[Sequence[float]]
    # A bias, then a weight for each feature, then a weight for each hidden unit.
    output: Sequence[float]

    def odds(self, features: Mapping[str, float]) -> float:
        values = [features[name] for name in self.features]
        values += [tanh(_weighed(unit, values)) for unit in self.hidden]
        return exp(min(_weighed(self.output, values), _MOST_LOG_ODDS))


@cache
def scorer(table: str) -> Scorer:
    return Scorer(**json.loads(WEIGHTS.read_bytes())["tables"][table])


def _weighed(unit: Sequence[float], values: Sequence[float]) -> float:
    return unit[0] + sum(map(mul, unit[1:], values))
