"""Stretches of a text."""

from collections.abc import Iterable, Sequence

from engine import Edit
from engine.text.segments import Span, segments, sentences
from engine.text.view import View


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def merge(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that overlap joined."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged


def sentence_spans(text: str, protected: Iterable[Span] = (), whole: Iterable[Span] = ()) -> list[Span]:
    """The sentences, joined where one of ``whole`` runs from one into the next."""
    view = View.of(text, protected)
    return merge([*(view.span(*sentence) for sentence in sentences(view.text)), *whole])


def clause_spans(text: str) -> list[Span]:
    view = View.of(text, ())
    return [view.span(*clause) for sentence in sentences(view.text) for clause in segments(view.text, sentence)]


def by_clause(edits: Iterable[Edit], clauses: Sequence[Span], end: int) -> dict[Span, tuple[Edit, ...]]:
    """The edits by the clause, or run of clauses, that they lie in. ``end`` is where the rewritten text ends."""
    hosts = {edit: _host(edit, clauses, end) for edit in edits}
    return {
        (first, last): tuple(edit for edit, host in hosts.items() if first <= host[0] and host[1] <= last)
        for first, last in merge(hosts.values())
    }


def _host(edit: Edit, clauses: Sequence[Span], last: int) -> Span:
    """The clauses that an edit lies in. An insertion between two belongs to the one that was rewritten."""
    if edit.start == edit.end:
        at = edit.start - (edit.start == last)
        hosts = [(start, end) for start, end in clauses if start <= at < end]
    else:
        hosts = [(start, end) for start, end in clauses if start < edit.end and edit.start < end]
    hosts = hosts or [min(clauses, key=lambda clause: abs(clause[1] - edit.start))]
    return min(hosts[0][0], edit.start), max(hosts[-1][1], edit.end)
