"""Compares two sounds by the encoder's frames, with no thought of which words they are."""

import numpy as np

from voice_games.audio.samples import Samples

# The encoder gives a frame for each this many samples.
_HOP = 384
# Under the loudest frame. What is quieter is the room, before and after the word.
_FAINTEST_DB = 15.0


def voiceprint(samples: Samples, frames: Samples, mean_frame: Samples) -> Samples:
    """The frames of the word itself, less the mean frame, each of length 1."""
    hops = samples[: len(frames) * _HOP].reshape(-1, _HOP)
    powers = np.square(hops).mean(axis=1)
    loud = np.flatnonzero(powers >= powers.max() / 10 ** (_FAINTEST_DB / 10))
    word = (frames - mean_frame)[loud[0] : loud[-1] + 1]
    return np.asarray(word / np.linalg.norm(word, axis=1, keepdims=True), np.float32)


def distance(one: Samples, other: Samples) -> float:
    """The mean cosine distance along the best alignment, by dynamic time warping."""
    costs = 1 - one @ other.T
    totals = np.cumsum(costs[0]) + costs[0, 0]
    for row in costs[1:]:
        # A step on in both sounds counts twice, so that every path has the same weight.
        entered = np.minimum(totals + row, np.r_[np.inf, totals[:-1]] + 2 * row)
        along = np.cumsum(row)
        totals = along + np.minimum.accumulate(entered - along)
    return float(totals[-1] / (len(one) + len(other)))
