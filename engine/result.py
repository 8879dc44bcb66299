"""What the engine gives back. Offsets are code points into the user's own text."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.text.edit import Edit, Mark, apply

Strictness = Literal["quiet", "normal", "picky"]
Confidence = Literal["sure", "likely", "doubtful"]
"""``sure`` is usually right and earns the ★; ``doubtful`` would not flag a segment by itself."""

THRESHOLDS: dict[Strictness, float] = {"quiet": 0.68, "normal": 0.37, "picky": 0.25}
"""The score from which a segment is flagged."""
SURE, LIKELY = 0.75, 0.35
"""The scores from which a candidate has each confidence."""
CHOICES = 5
MAX_TEXT = 20_000
"""The most characters that one call checks."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """The whole segment rewritten. ``score`` is the chance that it is right."""

    text: str
    score: float
    edits: tuple[Edit, ...]
    confidence: Confidence


@dataclass(frozen=True, slots=True)
class Segment:
    """A clause. It is flagged if it has ``errors``, which are what its first candidate mends.

    Only an engine that gives a verdict alone leaves a flagged segment without candidates.
    """

    start: int
    end: int
    score: float
    errors: tuple[Mark, ...] = ()
    candidates: tuple[Candidate, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """``language`` is ``zh``, ``ja`` or ``other``. ``checked`` is false if no model could read any of it."""

    text: str
    language: str
    segments: tuple[Segment, ...]
    checked: bool = True
    turns: tuple[tuple[int, str], ...] = ()
    """For a text in several checked languages, where each stretch begins, and its language."""

    def language_at(self, offset: int) -> str:
        return next((code for start, code in reversed(self.turns) if start <= offset), self.language)

    @property
    def flagged(self) -> list[Segment]:
        return [segment for segment in self.segments if segment.errors]

    @property
    def edits(self) -> list[Edit]:
        """Those of each flagged segment's first candidate."""
        return [edit for segment in self.segments for first in segment.candidates[:1] for edit in first.edits]

    @property
    def corrected(self) -> str:
        return apply(self.text, self.edits)

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "language": self.language,
            "corrected": self.corrected,
            "segments": [
                {
                    "start": segment.start,
                    "end": segment.end,
                    "score": round(segment.score, 4),
                    "errors": [{"start": e.start, "end": e.end, "type": e.type} for e in segment.errors],
                    "candidates": [{"text": c.text, "score": round(c.score, 4)} for c in segment.candidates],
                }
                for segment in self.segments
            ],
        }


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    score: float


@dataclass(frozen=True, slots=True)
class Suggestions:
    """Words for ``text[start:end]``, which is the brackets and what they hold."""

    text: str
    language: str
    start: int
    end: int
    suggestions: tuple[Suggestion, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "language": self.language,
            "suggestions": [{"text": s.text, "score": round(s.score, 4)} for s in self.suggestions],
        }
