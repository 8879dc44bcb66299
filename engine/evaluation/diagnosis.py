"""CGED's measures: is the unit wrong, with which types of error, where, and what mends them."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass

from engine.corpus.cged import Error
from engine.evaluation.counts import Counts, share
from engine.result import Check
from engine.text.edit import apply

Errors = Sequence[Error]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    false_positive_rate: float
    detection: Counts
    identification: Counts
    position: Counts
    correction: Counts


def errors_found(check: Check) -> list[Error]:
    """The marks, each with what its segment's first candidate writes there."""
    errors = []
    for segment in check.flagged:
        for mark in segment.errors:
            edits = (edit for edit in segment.candidates[0].edits if mark.start <= edit.start <= edit.end <= mark.end)
            errors.append(Error(mark, (apply(check.text, edits, mark.start, mark.end),)))
    return errors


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
        detection=by(lambda errors: {"wrong" for _ in errors}),
        identification=by(lambda errors: {error.mark.type for error in errors}),
        position=by(lambda errors: {error.mark for error in errors}),
        correction=level(_corrections),
    )


def _corrections(truth: Errors, found: Errors) -> Counts:
    """Only missing and wrong words have answers. The first one found must be among the true ones."""
    expected, proposed = ({e.mark: e.answers for e in errors if e.mark.type in "MS"} for errors in (truth, found))
    right = sum(bool(answers) and answers[0] in expected.get(mark, ()) for mark, answers in proposed.items())
    return Counts(right, len(proposed) - right, len(expected) - right)
