"""Fits a scorer by softmax over an utterance's candidate meanings and "none of them"."""

import numpy as np
from scipy.optimize import minimize

from voice_games.deciding.scorer import Scorer


def fitted(utterances, hidden_units, l2_penalty):
    """Fits a `Scorer`. An utterance is (its meanings' features, whether each is right, weight)."""
    utterances = [each for each in utterances if each[0]]
    names = list(utterances[0][0][0])
    raw = np.array(
        [[row[name] for name in names] for rows, _, _ in utterances for row in rows], float
    )
    # The features are standardised for the fit. The floor keeps a rare feature from being
    # magnified.
    mean, scale = raw.mean(axis=0), np.maximum(raw.std(axis=0), 0.3)
    x = np.column_stack((np.ones(len(raw)), (raw - mean) / scale))
    owner = np.repeat(np.arange(len(utterances)), [len(rows) for rows, _, _ in utterances])
    right = np.concatenate([np.divide(r, max(1, sum(r))) for _, r, _ in utterances])
    weight = np.array([each[2] for each in utterances], float)
    width = x.shape[1]

    def parts(flat):
        split = hidden_units * width
        return flat[:split].reshape(hidden_units, width), flat[split:]

    def loss(flat):
        hidden, output = parts(flat)
        units = np.tanh(x @ hidden.T)
        log_odds = np.minimum(x @ output[:width] + units @ output[width:], 50)
        totals = 1 + np.bincount(owner, np.exp(log_odds))
        error = weight[owner] * (np.exp(log_odds) / totals[owner] - right)
        of_hidden = (np.outer(error, output[width:]) * (1 - units**2)).T @ x
        slope = np.concatenate((of_hidden.ravel(), error @ x, error @ units))
        value = weight @ np.log(totals) - (weight[owner] * right) @ log_odds
        return value + l2_penalty * flat @ flat / 2, slope + l2_penalty * flat

    start = np.random.default_rng(0).normal(0, 0.1, hidden_units * (width + 1) + width)
    hidden, output = parts(
        minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    )

    def unscaled(unit):
        """Converts a unit's weights to apply to the raw features."""
        weights = unit[1:width] / scale
        return np.round([unit[0] - weights @ mean, *weights, *unit[width:]], 4).tolist()

    return Scorer(names, [unscaled(unit) for unit in hidden], unscaled(output))
