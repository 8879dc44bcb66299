"""Interpolated modified Kneser-Ney smoothing (Chen and Goodman, 1998), pruned as KenLM's lmplz prunes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.ngram.counts import MARKERS, START, Counts, Ints

Floats = NDArray[np.float64]

_FALLBACK_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)


@dataclass(frozen=True, slots=True)
class Estimate:
    """One order's results, by row of its counts."""

    kept: NDArray[np.bool_]
    probability: Floats
    context_backoff: Floats
    """By row of the order below: the share of that context's probability that shorter contexts give out."""


def estimate(orders: Sequence[Counts], prune: Sequence[int]) -> Iterator[Estimate]:
    """An n-gram seen ``prune[n - 1]`` times or fewer is dropped, and its share goes to the backoff."""
    lower: Floats | None = None
    for counts, adjusted, limit in zip(orders, _adjusted_counts(orders), prune, strict=True):
        kept = counts.count > limit
        if lower is None:
            kept[: len(MARKERS)] = True
            lower = np.array([1 / (kept.sum() - 1)])  # Uniform over all but START, which is never predicted.
        discounted = (adjusted - _discounts(adjusted)[np.minimum(adjusted, 3)]) * kept
        own = discounted / np.bincount(counts.context, adjusted)[counts.context]
        backoff = 1 - np.bincount(counts.context, own, len(lower)).astype(np.float64)
        lower = own + backoff[counts.context] * lower[counts.suffix]
        yield Estimate(kept, lower, backoff)


def _adjusted_counts(orders: Sequence[Counts]) -> Iterator[Ints]:
    """How many different tokens come before each n-gram; its plain count at the top order or a sentence's start."""
    for counts, above in zip(orders, [*orders[1:], None], strict=True):
        adjusted = counts.count.copy()
        if above is not None:
            preceded = np.bincount(above.suffix, minlength=len(adjusted))
            adjusted = np.where(preceded > 0, preceded, adjusted)
        if counts is orders[0]:
            adjusted[START] = 0
        yield adjusted


def _discounts(adjusted: Ints) -> Floats:
    """For counts of 0, 1, 2, and 3 or more. Fixed ones stand in where the text is too small to tell."""
    seen = np.bincount(np.minimum(adjusted, 5), minlength=6)[1:5]
    if seen[:3].all():
        times = np.arange(1, 4)
        discounts = times - (times + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:3]
        if (discounts > 0).all():
            return np.concatenate([[0.0], discounts])
    return np.array(_FALLBACK_DISCOUNTS)
