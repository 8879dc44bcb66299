"""How bold a model is: the factor on its segments' odds that puts ``normal`` where it does best."""

from collections.abc import Sequence

from engine.corpus.references import Item
from engine.corrector import Corrector, check_all
from engine.evaluation.candidates import false_alarms
from engine.evaluation.edits import BETA, score_edits
from engine.evaluation.results import at_threshold
from engine.result import THRESHOLDS

BOLDEST = 8.0
_STEP, _STEPS = 1.2, 30
_ALARMS = {"normal": 0.035, "quiet": 0.01}
"""The share of the correct text that each may flag."""


def _threshold(level: float, boldness: float) -> float:
    """For the boldest model's scores, that flags what ``level`` would at this boldness."""
    odds = level / (1 - level) * BOLDEST / boldness
    return odds / (1 + odds)


def tuned_boldness(boldest: Corrector, sets: Sequence[Sequence[Item]], language: str) -> float:
    """The one with the best mean F0.5 over the sets with errors, of those that spare the sets without."""
    results = [
        list(zip(items, check_all(boldest, [item.source for item in items], language=language), strict=True))
        for items in sets
    ]
    correct = [each for each in results if all(item.is_correct for item, _ in each)]

    def merit(boldness: float) -> tuple[bool, float]:
        spares = all(
            false_alarms(at_threshold(each, _threshold(level, boldness))) <= _ALARMS[name]
            for each in correct
            for name, level in THRESHOLDS.items()
            if name in _ALARMS
        )
        kept = (
            at_threshold(each, _threshold(THRESHOLDS["normal"], boldness)) for each in results if each not in correct
        )
        return spares, sum(score_edits(each).f(BETA) for each in kept) if spares else 0

    return round(max((BOLDEST / _STEP**step for step in reversed(range(_STEPS))), key=merit), 3)
