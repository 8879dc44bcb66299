"""How far each lesson is believed, and what it says in the models' own terms."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.corpus.pairs import Pair
from engine.languages.base import Language
from engine.retraining.lessons import Choice, Lesson
from engine.text.edit import Edit, Mark, apply
from engine.text.segments import Span
from engine.training.examples import Example, examples_of

UNREVIEWED = 0.1
"""The weight of an unreviewed answer, where an approved pair has 1."""
USER_CAP = 3.0
"""The most that one user's unreviewed answers weigh together. The newest count."""
USER_VOICES = 100
"""How many of one user's unreviewed pairs speak at all, so that a flood is not one voice of every quorum."""


@dataclass(frozen=True, slots=True)
class Taught:
    """One window of a lesson. An unreviewed one holds a single answer, and is unsure of all the rest."""

    lesson: Lesson
    example: Example
    offered: tuple[Edit, ...]
    """What the first candidate would have done."""
    weight: float

    @property
    def chosen(self) -> list[Edit]:
        """The edits that somebody vouched for, and did not merely let pass."""
        return [edit for edit in self.example.edits if self.lesson.approved or edit not in self.offered]

    @property
    def refused(self) -> list[Edit]:
        """The flags that somebody called false alarms."""
        made = self.example.edits
        if made and not self.lesson.approved:
            return []
        return [edit for edit in self.offered if not any(map(edit.touches, made))]


def weigh(lessons: Sequence[Lesson], language: Language) -> list[Taught]:
    """``lessons`` come oldest first; the result is newest first."""
    taught: list[Taught] = []
    spent: defaultdict[str, float] = defaultdict(float)
    spoken: Counter[str] = Counter()
    for lesson in reversed(lessons):
        if lesson.approved:
            kept = [choice for choice in lesson.choices if choice.keeps(lesson.source)]
            taught += _windows(lesson, lesson.target, lesson.unsettled, kept, language)
            continue
        spoken[lesson.author] += 1
        for choice in lesson.choices if spoken[lesson.author] <= USER_VOICES else ():
            for each in _answered(lesson, choice, language):
                # Lower buttons are read less often, so a press on one says more.
                weight = UNREVIEWED * math.sqrt(choice.rank or 1)
                echoes = choice.rank == 1 or any(edit in each.offered for edit in each.example.edits)
                if echoes or spent[lesson.author] + weight > USER_CAP:
                    weight = 0
                spent[lesson.author] += weight
                taught.append(replace(each, weight=weight))
    return taught


def _answered(lesson: Lesson, choice: Choice, language: Language) -> Iterator[Taught]:
    source = lesson.source
    if choice.rank is None and not choice.keeps(source):
        return  # Typed text waits for a maintainer.
    if choice.rank == 1:
        choice = replace(choice, first=choice.replacement)
    rest = [(start, end) for start, end in ((0, choice.start), (choice.end, len(source))) if start < end]
    target = apply(source, [Edit(choice.start, choice.end, choice.replacement)])
    for each in _windows(lesson, target, rest, [choice], language):
        if each.example.edits or each.offered:
            yield each


def _windows(
    lesson: Lesson, target: str, unsettled: Sequence[Span], choices: Sequence[Choice], language: Language
) -> Iterator[Taught]:
    source = lesson.source
    # As marks, the unsettled spans are carried into each window's own offsets.
    examples = list(examples_of(Pair(source, target, tuple(Mark(*span, "W") for span in unsettled)), language))
    first = apply(source, [Edit(c.start, c.end, c.first) for c in choices if c.first is not None])
    flagged = [] if first == source else examples if first == target else examples_of(Pair(source, first), language)
    offered = {example.text: example.edits for example in flagged}
    for example in examples:
        if example.marks:
            example = replace(example, marks=(), unsure=(*example.unsure, *((m.start, m.end) for m in example.marks)))
        yield Taught(lesson, example, offered.get(example.text, ()), 1.0)
