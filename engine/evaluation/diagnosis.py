"""CGED's measures: is the unit wrong, with which types of error, where, and what mends them."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass

from engine.corpus.cged import Error
from engine.evaluation.counts import Counts, share
from engine.result import Check, Segment
from engine.text.edit import Mark, apply

Errors = Sequence[Error]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """An accuracy is the share of units on which every claim of that level is as in the truth."""

    false_positive_rate: float
    detection_accuracy: float
    identification_accuracy: float
    detection: Counts
    identification: Counts
    position: Counts
    correction: Counts


def errors_found(check: Check) -> list[Error]:
    """The marks, each with what its segment's first candidate, if it has one, writes there."""
    return [_answered(check.text, segment, mark) for segment in check.flagged for mark in segment.errors]


def likeliest_error(check: Check) -> list[Error]:
    """For the 2015 task, which takes one claim a sentence: the first mark of the segment that scores highest."""
    best = max(check.flagged, key=lambda segment: segment.score, default=None)
    return [_answered(check.text, best, best.errors[0])] if best else []


def _answered(text: str, segment: Segment, mark: Mark) -> Error:
    if not segment.candidates:
        return Error(mark)
    edits = (edit for edit in segment.candidates[0].edits if mark.start <= edit.start <= edit.end <= mark.end)
    return Error(mark, (apply(text, edits, mark.start, mark.end),))


def diagnose(units: Iterable[tuple[Errors, Errors]], *, lenient: bool = False) -> Diagnosis:
    """Each unit is its true errors and those found.

    ``lenient`` is the rule of the 2015 task, in which only a claim about a correct unit is a false positive.
    """
    pairs = list(units)

    def level(compare: Callable[[Errors, Errors], Counts]) -> Counts:
        total = Counts()
        for truth, found in pairs:
            counts = compare(truth, found)
            total += Counts(counts.right, 0, counts.missed) if lenient and truth else counts
        return total

    def by(claims: Callable[[Errors], Set[object]]) -> Counts:
        return level(lambda truth, found: Counts.of(claims(found), claims(truth)))

    return Diagnosis(
        false_positive_rate=share(bool(found) for truth, found in pairs if not truth),
        detection_accuracy=share(bool(found) == bool(truth) for truth, found in pairs),
        identification_accuracy=share(_types(found) == _types(truth) for truth, found in pairs),
        detection=by(lambda errors: {"wrong" for _ in errors}),
        identification=by(_types),
        position=by(lambda errors: {error.mark for error in errors}),
        correction=level(_corrections),
    )


def _types(errors: Errors) -> set[str]:
    return {error.mark.type for error in errors}


def _corrections(truth: Errors, found: Errors) -> Counts:
    """Only missing and wrong words have answers. The first one found must be among the true ones."""
    expected, proposed = ({e.mark: e.answers for e in errors if e.mark.type in "MS"} for errors in (truth, found))
    right = sum(bool(answers) and answers[0] in expected.get(mark, ()) for mark, answers in proposed.items())
    return Counts(right, len(proposed) - right, len(expected) - right)
