"""Results written out in full, so that each figure can be worked out on paper."""

from engine import Candidate, Check, Mark, Segment
from engine.corpus.references import Item
from engine.text.align import align


def checked(*clauses):
    """A clause is its text, or (text, score, its candidates' texts...). A leading ★ makes a candidate sure."""
    segments, whole = [], ""
    for clause in clauses:
        text, score, *fixes = (clause, 0.0) if isinstance(clause, str) else clause
        start, whole = len(whole), whole + text
        candidates = []
        for fix in fixes:
            edits = tuple(edit.shifted(start) for edit in align(text, fix.lstrip("★")))
            candidates.append(Candidate(fix.lstrip("★"), score, edits, "sure" if "★" in fix else "likely"))
        marks = tuple(Mark(e.start, e.end, e.kind(whole)) for first in candidates[:1] for e in first.edits)
        segments.append(Segment(start, len(whole), score, marks, tuple(candidates)))
    return Check(whole, "zh", tuple(segments))


def result(references, *clauses):
    check = checked(*clauses)
    return Item(check.text, tuple(references.split())), check
