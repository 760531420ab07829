"""Compares two sounds by their encoder frames, without recognising their words."""

import numpy as np

from voice_games.audio.samples import Samples

# The number of samples in each encoder frame.
_HOP = 384
# Frames at either end that are this far under the loudest are room noise, and are trimmed.
_FAINTEST_DB = 15.0


def voiceprint(samples: Samples, frames: Samples, mean_frame: Samples) -> Samples:
    """Returns the word's frames: trimmed of silence, less `mean_frame`, and scaled to length 1."""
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
        # A diagonal step counts twice, so that every path has the same weight.
        entered = np.minimum(totals + row, np.r_[np.inf, totals[:-1]] + 2 * row)
        along = np.cumsum(row)
        totals = along + np.minimum.accumulate(entered - along)
    return float(totals[-1] / (len(one) + len(other)))
