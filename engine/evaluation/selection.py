"""Finding the right word for a wrong one, with its position given and end to end."""

from collections.abc import Iterable, Iterator, Sequence

from engine.corpus.cged import Error, Unit
from engine.evaluation.counts import Hits
from engine.evaluation.results import edits_between, edits_of
from engine.result import Check, Suggestions
from engine.text.edit import Edit, apply


def selection_errors(unit: Unit) -> list[Error]:
    return [error for error in unit.errors if error.mark.type == "S" and error.answers]


def question(unit: Unit, error: Error) -> str:
    """The unit with the wrong word in brackets. Its other errors stay, as they would in a learner's request."""
    start, end = error.mark.start, error.mark.end
    return apply(unit.source, [Edit(start, start, "["), Edit(end, end, "]")])


def hits_given_position(answers: Iterable[tuple[Error, Suggestions | None]]) -> Hits:
    """None stands for a question that was refused, which is a miss."""
    return Hits.of([s.text in error.answers for s in found.suggestions] if found else [] for error, found in answers)


def hits_end_to_end(results: Sequence[tuple[Unit, Check]]) -> Hits:
    """Over the same errors: the segment must be flagged, and a candidate must make the fix, among any others."""
    return Hits.of(_mends(error, check) for unit, check in results for error in selection_errors(unit))


def _mends(error: Error, check: Check) -> Iterator[bool]:
    text, mark = check.text, error.mark
    fixes = [edits_between(text, apply(text, [Edit(mark.start, mark.end, answer)])) for answer in error.answers]
    for segment in check.flagged:
        if segment.start <= mark.start < segment.end:
            for candidate in segment.candidates:
                yield any(fix and fix <= edits_of(text, candidate) for fix in fixes)
