"""From what the stages say to chances. The thesis needs none: it is told that half its clauses are wrong."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from engine.errors import InputError
from engine.result import THRESHOLDS
from engine.text.edit import Edit

Rows = Mapping[Edit, Sequence[float]]

_FALSE_ALARMS = 0.025
"""The share of held-out correct text that ``normal`` may flag."""
_BOLDEST = 3.0
"""However clean that text came out, a segment's odds are raised by no more than this."""


@dataclass(frozen=True, slots=True)
class Calibration:
    """A logistic regression, whose features are held to the range that it was fitted on."""

    low: list[float]
    high: list[float]
    weights: list[float]
    bias: float
    boldness: float = _BOLDEST

    @classmethod
    def fit(cls, wrong: Sequence[tuple[Rows, Edit | None]], correct: Iterable[Sequence[Rows]]) -> "Calibration":
        """``wrong`` has each clause's fix. Each collection of ``correct`` text is held to the limit by itself."""
        groups = [group for group in correct if group]
        known = [*wrong, *((rows, None) for group in groups for rows in group)]
        right = [edit == fix for rows, fix in known for edit in rows]
        if len(set(right)) < 2:
            raise InputError("The corpus is too small: no error of its held-out tenth was mended. Give more pairs.")
        table = np.array([row for rows, _ in known for row in rows.values()], np.float64)
        scaler = StandardScaler().fit(table)
        model = LogisticRegression(max_iter=1000).fit(scaler.transform(table), right)
        weights = model.coef_[0] / scaler.scale_
        bias = float(model.intercept_[0] - weights @ scaler.mean_)
        fitted = cls(table.min(0).tolist(), table.max(0).tolist(), weights.tolist(), bias)
        odds = ([_odds(fitted.chances(rows).values()) for rows in group] for group in groups)
        alarming = max((float(np.quantile(each, 1 - _FALSE_ALARMS)) for each in odds), default=0)
        normal = THRESHOLDS["normal"] / (1 - THRESHOLDS["normal"])
        return replace(fitted, boldness=normal / max(alarming, normal / _BOLDEST))

    def chances(self, rows: Rows) -> dict[Edit, float]:
        """That a corrector would make each edit."""
        table = np.reshape(list(rows.values()), (len(rows), len(self.weights))).clip(self.low, self.high)
        return dict(zip(rows, expit(table @ self.weights + self.bias).tolist(), strict=True))

    def score(self, chances: Iterable[float]) -> float:
        """Of a segment with these edits, on the scale of ``THRESHOLDS``."""
        odds = self.boldness * _odds(chances)
        return odds / (1 + odds)


def _odds(chances: Iterable[float]) -> float:
    """That one of them is right."""
    none = math.prod(1 - chance for chance in chances)
    return (1 - none) / (none + 1e-6)
