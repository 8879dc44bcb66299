"""The one alignment, behind training labels, cards, logged pairs and scoring."""

from rapidfuzz.distance import Indel

from engine.text.edit import Edit, apply

_MOVE_PARTS = 4
_MOVE_LENGTH = 40


def align(source: str, target: str) -> list[Edit]:
    """The edits, in order, that turn ``source`` into ``target``. A move is one edit."""
    edits: list[Edit] = []
    for op in Indel.opcodes(source, target):
        if op.tag == "equal":
            continue
        start, replacement = op.src_start, target[op.dest_start : op.dest_end]
        if edits and edits[-1].end == start:
            last = edits.pop()
            start, replacement = last.start, last.replacement + replacement
        edits.append(Edit(start, op.src_end, replacement))
    return _join_moves(source, edits)


def _join_moves(source: str, edits: list[Edit]) -> list[Edit]:
    """Join each run of edits that only reorders the text that it covers."""
    joined = []
    first = 0
    while first < len(edits):
        edit, used = edits[first], 1
        for last in range(first + 1, min(first + _MOVE_PARTS, len(edits))):
            start, end = edit.start, edits[last].end
            if end - start > _MOVE_LENGTH:
                break
            whole = Edit(start, end, apply(source, edits[first : last + 1], start, end))
            if whole.kind(source) == "W":
                edit, used = whole, last + 1 - first
                break
        joined.append(edit)
        first += used
    return joined
