"""From a reading to the edits that are worth ranking."""

import heapq
import math
from collections.abc import Iterator, Sequence

import numpy as np

from engine.neural.inputs import MAX_FILL, Floats, Slot, Tag
from engine.neural.reading import Proposal, Reading
from engine.scope import Scope
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit, apply
from engine.text.segments import Span

_FLOOR = math.log(0.015)
"""Below this a place gets no slot, unless its segment would be short of candidates."""
_SLOTS, _SPARE_SLOTS = 7, 2
_ENDINGS, _BEAM = 6, 6
_CUTS = 3
_TABLE_RATE = 0.1
_KEPT = 24


def propose(reading: Reading, scope: Scope, segments: Sequence[Span], table: PhraseTable) -> list[list[Proposal]]:
    """For each segment, edits with distinct results, likeliest first. All share the model's runs."""
    text = reading.text
    openings = [dict(_openings(reading, scope, segment)) for segment in segments]
    listed = [[*_cuts(reading, segment), *table.matches(text, *segment, _TABLE_RATE)] for segment in segments]
    listed = [[e for e in edits if scope.allows(e, segment)] for edits, segment in zip(listed, segments, strict=True)]
    filler = reading.filler()
    written = filler.search(
        {slot: score for slots in openings for slot, score in slots.items()},
        _ENDINGS,
        _BEAM * len(segments),
        _FLOOR - 1,
        [edit for edits in listed for edit in edits if edit.kind(text) in "MS"],
    )
    found = []
    for slots, edits in zip(openings, listed, strict=True):
        edits += [
            edit
            for edit in written
            if Slot(edit.start, edit.end, len(edit.replacement)) in slots
            and text[edit.start : edit.end] != edit.replacement
            and edit.kind(text) != "W"
            and scope.language.permits(text, edit)
        ]
        found.append(_distinct(text, reading.proposals(list(dict.fromkeys(edits)), filler))[:_KEPT])
    return found


def _best(scores: Floats, count: int, offset: int) -> Iterator[Span]:
    for index in np.argsort(-scores, axis=None, kind="stable")[:count]:
        first, last = divmod(int(index), len(scores))
        if first <= last:
            yield offset + first, offset + last + 1


def _openings(reading: Reading, scope: Scope, segment: Span) -> Iterator[tuple[Slot, float]]:
    start, end = segment
    gaps = np.argsort(-reading.missing[start : end + 1], kind="stable")[: _SLOTS + 2] + start
    places = [*_best(reading.spans(Tag.S, start, end), 2 * _SLOTS, start), *((int(at), int(at)) for at in gaps)]
    slots = [
        (Slot(*place, length), reading.opening(*place, length))
        for place in places
        if scope.may_replace(*place, segment)
        for length in range(1, MAX_FILL + 1)
    ]
    best = heapq.nlargest(_SLOTS, slots, key=lambda item: item[1])
    yield from (item for item in best if item[1] >= _FLOOR)
    yield from heapq.nlargest(_SPARE_SLOTS, (item for item in slots if item[0].length == 1), key=lambda item: item[1])


def _cuts(reading: Reading, segment: Span) -> Iterator[Edit]:
    """Deletions and moves, which need nothing written."""
    start, end = segment
    yield from (Edit(*span, "") for span in _best(reading.spans(Tag.R, start, end), _CUTS + 1, start))
    for first, last in _best(reading.spans(Tag.W, start, end), _CUTS, start):
        if last - first > 1:
            for index in np.argsort(-reading.pivots(first, last), kind="stable")[:2]:
                cut = first + 1 + int(index)
                moved = reading.text[cut:last] + reading.text[first:cut]
                if moved != reading.text[first:last]:
                    yield Edit(first, last, moved)


def _distinct(text: str, proposals: list[Proposal]) -> list[Proposal]:
    """Edits that give the same text are one, with their probabilities added."""
    by_result: dict[str, Proposal] = {}
    for proposal in sorted(proposals, key=lambda p: -p.score):
        result = apply(text, [proposal.edit])
        if first := by_result.get(result):
            total = float(np.logaddexp(first.score, proposal.score))
            by_result[result] = Proposal(first.edit, total - first.fill, first.fill)
        else:
            by_result[result] = proposal
    return sorted(by_result.values(), key=lambda p: -p.score)
