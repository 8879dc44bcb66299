"""What retraining is told about each logged pair."""

from dataclasses import dataclass

from engine.text.segments import Span


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer on ``start:end`` of a lesson's source. Mine is right replaces the stretch with itself."""

    start: int
    end: int
    replacement: str
    rank: int | None = None
    """Of the button pressed, from 1. None for Mine is right."""
    first: str | None = None
    """The first candidate that was shown for the stretch."""

    def keeps(self, source: str) -> bool:
        return self.replacement == source[self.start : self.end]


@dataclass(frozen=True, slots=True)
class Lesson:
    """A pair that nobody rejected, in its writer's own script and offsets."""

    source: str
    target: str
    author: str
    """Stands for the user, or for the document of an import. It is only ever compared and hashed."""
    approved: bool
    unsettled: tuple[Span, ...] = ()
    """Stretches of ``source`` that must not be taught as right."""
    choices: tuple[Choice, ...] = ()
    """The learner's answers, which are all that an unreviewed pair teaches."""

    @property
    def teaches(self) -> bool:
        """Pressing the first button only repeats what the model said."""
        return self.approved or any(choice.keeps(self.source) or (choice.rank or 1) > 1 for choice in self.choices)
