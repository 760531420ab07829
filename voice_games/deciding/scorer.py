"""The odds of a meaning, against the utterance meaning nothing to the host.

For speech they come from the evidence, by weights that `models/fit_scorer.py` fits. A typed line's
words are certain, so its odds are only those of the words.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, tanh
from operator import mul

from voice_games.resources import shipped
from voice_games.understanding.candidate import Candidate, Match

Features = dict[str, float]
WEIGHTS = shipped("models") / "scorer.json"

# For each kind of match, the odds at a likeness of 0 and of 1.
_ODDS: Mapping[Match, tuple[float, float]] = {
    "sentence": (1000, 1000),
    "mended": (1.4, 1.4),
    "start": (0.4, 1000),
    "subject": (1.4, 1000),
    "key_word": (0.7, 1.3),
    "spelling": (0.1, 2),
    "example": (0.35, 56),
    "own_words": (2.5, 3000),
}
_MOST_LOG_ODDS = 12


def odds_of_the_words(candidate: Candidate) -> float:
    """That someone who says just these words means this."""
    least, most = _ODDS[candidate.match]
    return float(least * (most / least) ** candidate.likeness)


@dataclass(frozen=True)
class Scorer:
    """A weighted sum of the features, and of a layer of hidden units if it has one."""

    features: Sequence[str]
    # Each unit is a bias, then a weight for each input.
    hidden: Sequence[Sequence[float]]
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
