"""What the cards offer: false alarms, the ★, and the five candidates."""

from collections.abc import Sequence

from engine.corpus.references import Item
from engine.evaluation.counts import Counts, Hits, share
from engine.evaluation.results import Gold, Results, edits_of, flagged, reference_edits
from engine.result import CHOICES, Candidate, Check, Segment
from engine.text.edit import Edit


def false_alarms(results: Results) -> float:
    """The share of the correct items that have a flagged segment."""
    return share(bool(check.flagged) for item, check in results if item.is_correct)


def detection(results: Results) -> Counts:
    """An item with a flagged segment is a claim that it is wrong."""
    wrong = {at for at, (item, _) in enumerate(results) if not item.is_correct}
    return Counts.of({at for at, (_, check) in enumerate(results) if check.flagged}, wrong)


def full_cards(results: Sequence[tuple[Gold, Check]]) -> float:
    """The share of flagged segments with five candidates."""
    return share(len(segment.candidates) == CHOICES for _, segment in flagged(results))


def matches(item: Item, candidate: Candidate) -> bool:
    """Whether one reference makes every edit that the candidate makes."""
    edits = edits_of(item.source, candidate)
    return bool(edits) and any(edits <= expected for expected in reference_edits(item))


def completes(item: Item, segment: Segment, candidate: Candidate) -> bool:
    """Whether the candidate matches a reference that finds nothing else to mend in the segment."""

    def inside(edit: Edit) -> bool:
        start = min(edit.start, len(item.source) - 1)  # An insertion belongs to the character after it, if any.
        return start < segment.end and max(edit.end, start + 1) > segment.start

    edits = edits_of(item.source, candidate)
    return bool(edits) and any(
        edits <= expected and not any(map(inside, expected - edits)) for expected in reference_edits(item)
    )


def starred(results: Results) -> list[bool]:
    """For each ★ fix, whether it matches a reference."""
    return [
        matches(item, c) for item, segment in flagged(results) for c in segment.candidates if c.confidence == "sure"
    ]


def fix_hits(results: Results) -> Hits:
    """Over the flagged segments, where a candidate that matches a reference stands."""
    return Hits.of((matches(item, c) for c in segment.candidates) for item, segment in flagged(results))


def whole_fix_hits(results: Results) -> Hits:
    """The same, for a candidate that leaves the segment as a reference has it."""
    return Hits.of((completes(item, segment, c) for c in segment.candidates) for item, segment in flagged(results))


def mendable(results: Results) -> float:
    """The share of all wrong items, flagged or not, that some choice among the candidates turns into a reference."""

    def reaches(item: Item, check: Check, expected: frozenset[Edit]) -> bool:
        offers = [[edits_of(item.source, candidate) for candidate in segment.candidates] for segment in check.flagged]
        chosen = (max((edits for edits in offer if edits <= expected), key=len, default=()) for offer in offers)
        return bool(expected) and expected == frozenset().union(*chosen)

    wrong = ((item, check) for item, check in results if not item.is_correct)
    return share(any(reaches(item, check, expected) for expected in reference_edits(item)) for item, check in wrong)
