"""Whether, of the fixes scored 0.8, about 8 in 10 are right."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import nan

from engine.evaluation.counts import share
from engine.evaluation.results import Results, edits_of, flagged, reference_edits
from engine.text.edit import Kind

BINS = 10


@dataclass(frozen=True, slots=True)
class Outcome:
    """One edit of a first candidate, with that candidate's score."""

    kind: Kind
    score: float
    matched: bool


@dataclass(frozen=True, slots=True)
class Bin:
    """The edits scored from ``low`` to a tenth above it."""

    low: float
    count: int
    mean_score: float
    matched: float


def outcomes(results: Results) -> list[Outcome]:
    return [
        Outcome(edit.kind(item.source), first.score, any(edit in each for each in reference_edits(item)))
        for item, segment in flagged(results)
        for first in segment.candidates[:1]
        for edit in sorted(edits_of(item.source, first))
    ]


def bins(found: Iterable[Outcome]) -> list[Bin]:
    """Those that are not empty, lowest first."""
    groups = defaultdict(list)
    for outcome in found:
        groups[min(int(outcome.score * BINS), BINS - 1)].append(outcome)
    return [
        Bin(index / BINS, len(group), share(o.score for o in group), share(o.matched for o in group))
        for index, group in sorted(groups.items())
    ]


def expected_error(filled: Sequence[Bin]) -> float:
    """The gap between a bin's mean score and its share matched, averaged over the edits."""
    total = sum(each.count for each in filled)
    return sum(each.count * abs(each.mean_score - each.matched) for each in filled) / total if total else nan
