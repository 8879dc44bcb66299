"""Sentences, segments (clauses) and model-sized windows of a view's text."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import regex

Span = tuple[int, int]

WINDOW = 72
"""The most characters that a model sees at once, in training and in service."""
_MARGIN = 8
MAX_SEGMENT = WINDOW - 2 * _MARGIN

_CLOSERS = r"」）》】〉\]"
_SENTENCE = regex.compile(rf"(?=[^\n])[^。！？\n]*(?:[。！？][。！？…~{_CLOSERS}]*)?")
_STOPS = "，；：。！？…~"
_SEGMENT = regex.compile(rf"[{_STOPS}]*[^{_STOPS}]+(?:[{_STOPS}][{_STOPS}{_CLOSERS}]*)?|.+")


@dataclass(frozen=True, slots=True)
class Window:
    """Segments that are checked together, inside ``start:end``, which adds their context."""

    start: int
    end: int
    segments: tuple[Span, ...]


def sentences(text: str) -> list[Span]:
    return [match.span() for match in _SENTENCE.finditer(text)]


def segments(text: str, sentence: Span) -> list[Span]:
    """Clauses with their closing punctuation and quotes. An overlong one is cut evenly."""
    spans: list[Span] = []
    for match in _SEGMENT.finditer(text, *sentence):
        start, length = match.start(), len(match[0])
        parts = -(-length // MAX_SEGMENT)
        spans += pairwise(start + length * part // parts for part in range(parts + 1))
    return spans


def windows(text: str, sentence: Span) -> Iterator[Window]:
    """The sentence whole if it fits; else runs of segments, each with a margin of context."""
    first, last = sentence
    pending = segments(text, sentence)
    while pending:
        start = max(first, pending[0][0] - _MARGIN)
        count = sum(min(last, end + _MARGIN) - start <= WINDOW for _, end in pending[:WINDOW])
        taken, pending = pending[:count], pending[count:]
        yield Window(start, min(last, taken[-1][1] + _MARGIN), tuple(taken))
