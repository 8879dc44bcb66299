"""The ranker's output layer, fitted again on the shipped rows and the new ones."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit

from engine.neural.inputs import Floats
from engine.rank.ranker import Ranker
from engine.training.ranking import Labelled

_RIDGE = 1.0
_STEPS, _SETTLED = 12, 1e-4


def refit(shipped: Ranker, rows: Floats, new: Sequence[Labelled]) -> Ranker:
    """Logistic regression by Newton's method, from the shipped weights.

    The shipped ``rows`` are labelled with the shipped ranker's own chances. So it moves only as far as the new
    rows outweigh them, where a fit from nothing would shift every score by chance.
    """
    units = shipped.units(np.concatenate([rows, *(part.rows for part in new)]))
    units = np.hstack([units, np.ones((len(units), 1), units.dtype)])
    start = np.append(shipped.output, shipped.output_bias)
    right = np.concatenate([expit(units[: len(rows)] @ start), *(part.right for part in new)], dtype=np.float32)
    weight = np.concatenate([np.ones(len(rows)), *(np.full(len(p.right), p.weight) for p in new)], dtype=np.float32)
    fitted = start
    for _ in range(_STEPS):
        chances = expit(units @ fitted)
        slope = units.T @ (weight * (chances - right)) + _RIDGE * (fitted - start)
        scaled = units * np.sqrt(weight * chances * (1 - chances))[:, None]
        step = np.linalg.solve(scaled.T @ scaled + _RIDGE * np.eye(len(start)), slope)
        fitted = (fitted - step).astype(np.float32)
        if step @ slope < _SETTLED:
            break
    return replace(shipped, output=fitted[:-1], output_bias=fitted[-1:])
