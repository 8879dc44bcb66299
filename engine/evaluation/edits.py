"""Edit precision, recall and F0.5 against several references."""

from collections.abc import Iterable
from math import floor

from engine.corpus.references import Item
from engine.evaluation.counts import Counts
from engine.evaluation.results import Results, at_threshold, edits_between, flagged, reference_edits

BETA = 0.5
_STEPS = 100


def score_texts(corrections: Iterable[tuple[Item, str]]) -> Counts:
    """Each item is scored on the reference that makes the running F0.5 highest, as ERRANT does."""
    total = Counts()
    for item, corrected in corrections:
        proposed = edits_between(item.source, corrected)
        totals = (total + Counts.of(proposed, expected) for expected in reference_edits(item))
        total = max(totals, key=lambda counts: (round(counts.f(BETA), 4), counts.right, -counts.wrong, -counts.missed))
    return total


def score_edits(results: Results) -> Counts:
    return score_texts((item, check.corrected) for item, check in results)


def best_threshold(results: Results) -> tuple[float, Counts]:
    """The threshold, in hundredths, with the highest F0.5. It cannot see below the one that the results used."""
    steps = {floor(segment.score * _STEPS) for _, segment in flagged(results)} or {_STEPS}
    scores = ((step / _STEPS, score_edits(at_threshold(results, step / _STEPS))) for step in sorted(steps))
    return max(scores, key=lambda score: (score[1].f(BETA), score[0]))
