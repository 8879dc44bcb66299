"""How bold a ranker is. One that was fitted mostly on composed pairs is too sure of itself on real text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean

from engine.corpus.references import Item
from engine.corrector import Corrector
from engine.evaluation.candidates import false_alarms
from engine.evaluation.edits import BETA, score_edits
from engine.rank.ranker import Ranker

_FACTORS = (0.25, 0.35, 0.5, 0.7, 1, 1.4)
"""On the odds of every edit."""
_ALARMS, _NOISE = 0.035, 0.005


def emboldened(ranker: Ranker, using: Callable[[Ranker], Corrector], sets: Sequence[Sequence[Item]]) -> Ranker:
    """With the most cautious bias whose mean F0.5 is near the best, of those that spare the correct sets."""

    def merit(each: Ranker) -> float:
        corrector, spares, scores = using(each), True, []
        for items in sets:
            results = [(item, corrector.check(item.source)) for item in items]
            if all(item.is_correct for item in items):
                spares &= false_alarms(results) <= _ALARMS
            else:
                scores.append(score_edits(results).f(BETA))
        return fmean(scores) if spares and scores else 0

    shifted = [replace(ranker, output_bias=ranker.output_bias + math.log(factor)) for factor in _FACTORS]
    merits = list(map(merit, shifted))
    near_best = (each for each, own in zip(shifted, merits, strict=True) if own >= max(merits) - _NOISE)
    return next(near_best) if any(merits) else ranker
