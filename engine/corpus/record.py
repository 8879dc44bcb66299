"""What every format's reader gives, and every writer takes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import regex
from rapidfuzz.distance import Indel

from engine.text.segments import Span

Lines = Iterable[tuple[int, str]]
"""A file's lines without their endings, numbered from 1."""

NOT_CORRECTED = "no correction"


@dataclass(frozen=True, slots=True)
class Record:
    """A learner's text and its correction. ``unsettled`` are spans of ``source`` that were left as they are, and
    may be wrong. ``document`` is the essay that it is from, and ``details`` are more columns.
    """

    source: str
    target: str
    language: str | None = None
    unsettled: tuple[Span, ...] = ()
    document: str | None = None
    details: Mapping[str, Any] = field(default_factory=dict)

    def pieces(self) -> list[tuple[str, str | None]]:
        """The source, cut around its unsettled spans. Each piece has its correction, which for those is None."""
        pieces: list[tuple[str, str | None]] = []
        done, rest = 0, self.target
        for start, end in self.unsettled:
            before, clause = self.source[done:start], self.source[start:end]
            at = _place(before, clause, self.source[end:], rest)
            if at is not None:  # Else the target has since rewritten it.
                pieces += [(before, rest[:at]), (clause, None)]
                done, rest = end, rest[at + len(clause) :]
        return [piece for piece in (*pieces, (self.source[done:], rest)) if any(piece)]

    def settled(self) -> list[tuple[str, str]]:
        """What may be taught: the settled pieces that were changed or, if none was, those that were kept."""
        pairs = [(source, target) for source, target in self.pieces() if target is not None]
        return [(source, target) for source, target in pairs if source != target] or pairs


@dataclass(frozen=True, slots=True)
class Dropped:
    """Why something was left out. It is ``malformed`` if it breaks the format, rather than being of no use."""

    reason: str
    malformed: bool = False


Entries = Iterator[tuple[int, Record | Dropped]]
"""Each with the number of the line that it begins on."""


def spans_in(source: str, spans: Iterable[Iterable[int]]) -> tuple[Span, ...]:
    """Raises ValueError or TypeError unless they lie in ``source``, in order."""
    checked: list[Span] = []
    for start, end in spans:
        if {type(start), type(end)} != {int} or not (checked[-1][1] if checked else 0) <= start < end <= len(source):
            raise ValueError
        checked.append((start, end))
    return tuple(checked)


def _place(before: str, clause: str, after: str, target: str) -> int | None:
    """Where ``clause`` is in ``target``. If it is there twice, the text around it decides."""
    return min(
        (match.start() for match in regex.finditer(regex.escape(clause), target, overlapped=True)),
        key=lambda at: Indel.distance(before, target[:at]) + Indel.distance(after, target[at + len(clause) :]),
        default=None,
    )
