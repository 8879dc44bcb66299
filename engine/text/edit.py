"""The currency of the engine: one change to a string."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Kind = Literal["M", "R", "S", "W"]
"""Missing, redundant, selection (a wrong word or character), word order."""


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Replace ``text[start:end]``. Offsets are code points; an insertion has ``start == end``."""

    start: int
    end: int
    replacement: str

    def kind(self, text: str) -> Kind:
        if self.start == self.end:
            return "M"
        if not self.replacement.strip():
            return "R"
        return "W" if sorted(self.replacement) == sorted(text[self.start : self.end]) else "S"

    def shifted(self, by: int) -> "Edit":
        return Edit(self.start + by, self.end + by, self.replacement)

    def touches(self, other: "Edit") -> bool:
        """Whether the two overlap or meet, so that they are rival fixes for one place."""
        return self.start <= other.end and other.start <= self.end


@dataclass(frozen=True, slots=True, order=True)
class Mark:
    """Where an error is and of which type, without its fix."""

    start: int
    end: int
    type: Kind


def apply(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """``text[start:end]`` with the edits made. They must lie inside it, and not overlap."""
    parts = []
    for edit in sorted(edits):
        if edit.start < start:
            raise ValueError(f"{edit} overlaps the text before it")
        parts += [text[start : edit.start], edit.replacement]
        start = edit.end
    return "".join(parts) + text[start:end]


def pivot(before: str, after: str) -> int | None:
    """Where to cut ``before`` so that its two parts, swapped, give ``after``."""
    at = (before + before).find(after, 1)
    return at if len(before) == len(after) and 0 < at < len(before) else None
