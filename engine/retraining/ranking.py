"""The ranker's output layer, fitted again on the shipped rows and the new ones."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from engine.neural.inputs import Floats
from engine.rank.features import KINDS
from engine.rank.ranker import Ranker
from engine.training.ranking import Labelled

_RIDGE = 1.0
_LIMITS = {"gtol": 0.01, "maxiter": 30}


def refit(shipped: Ranker, rows: Floats, new: Sequence[Labelled]) -> Ranker:
    """Logistic regression, from the shipped weights.

    The shipped ``rows`` are labelled with the shipped ranker's own chances. So it moves only as far as the new
    rows outweigh them, where a fit from nothing would shift every score by chance.

    The new rows have an intercept of their own for each kind of edit, which is then dropped: correctors who overlook
    a whole kind of error must not teach that it is no error.
    """
    every, own = np.concatenate([rows, *(part.rows for part in new)]), len(shipped.output)
    leniency = every[:, : len(KINDS)] * (np.arange(len(every)) >= len(rows))[:, None]
    units = np.hstack([shipped.units(every), np.ones((len(every), 1), every.dtype), leniency])
    start = np.concatenate([shipped.output, shipped.output_bias, np.zeros(len(KINDS), np.float32)])
    right = np.concatenate([expit(units[: len(rows)] @ start), *(part.right for part in new)], dtype=np.float32)
    weight = np.concatenate([np.ones(len(rows)), *(np.full(len(p.right), p.weight) for p in new)], dtype=np.float32)

    def loss(fitted: Floats) -> tuple[float, Floats]:
        logits, moved = (units @ fitted.astype(np.float32)).astype(float), fitted - start
        misfit = weight @ (np.logaddexp(0, logits) - right * logits) + _RIDGE / 2 * moved @ moved
        return misfit, units.T @ (weight * (expit(logits) - right)).astype(np.float32) + _RIDGE * moved

    def curvature(fitted: Floats) -> Floats:
        chances = expit(units @ fitted.astype(np.float32))
        scaled = units * np.sqrt(weight * chances * (1 - chances))[:, None]
        hessian: Floats = scaled.T @ scaled + _RIDGE * np.eye(len(start))
        return hessian

    # Plain Newton steps overshoot where the shipped ranker is sure and wrong.
    found = minimize(loss, start.astype(float), jac=True, hess=curvature, method="trust-exact", options=_LIMITS)
    fitted = found.x.astype(np.float32)
    return replace(shipped, output=fitted[:own], output_bias=fitted[own : own + 1])
