"""Stretches of a text."""

from collections.abc import Iterable

from engine.text.segments import Span, sentences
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
