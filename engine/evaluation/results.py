"""Items with the engine's results for them, which is all that a measure needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from engine.corpus.references import Item
from engine.result import Candidate, Check, Segment
from engine.text.align import align
from engine.text.edit import Edit, apply

Gold = TypeVar("Gold")
Results = Sequence[tuple[Item, Check]]


def at_threshold(results: Sequence[tuple[Gold, Check]], threshold: float) -> list[tuple[Gold, Check]]:
    """The results as a stricter check would have given them."""
    return [(gold, _stricter(check, threshold)) for gold, check in results]


def _stricter(check: Check, threshold: float) -> Check:
    if all(segment.score >= threshold for segment in check.flagged):
        return check
    segments = (s if s.score >= threshold else Segment(s.start, s.end, s.score) for s in check.segments)
    return replace(check, segments=tuple(segments))


def flagged(results: Sequence[tuple[Gold, Check]]) -> Iterator[tuple[Gold, Segment]]:
    return ((gold, segment) for gold, check in results for segment in check.flagged)


@lru_cache(maxsize=1 << 16)
def edits_between(source: str, target: str) -> frozenset[Edit]:
    return frozenset(align(source, target))


def edits_of(source: str, candidate: Candidate) -> frozenset[Edit]:
    """Aligned afresh, as the references are, so that one change has one form."""
    return edits_between(source, apply(source, candidate.edits))


def reference_edits(item: Item) -> list[frozenset[Edit]]:
    return [edits_between(item.source, reference) for reference in item.references]
