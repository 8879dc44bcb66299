"""The arithmetic that every measure shares. A share of nothing is NaN."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from math import nan

from engine.result import CHOICES


def share(flags: Iterable[float]) -> float:
    """The share that is true, or the mean."""
    values = list(flags)
    return sum(values) / len(values) if values else nan


@dataclass(frozen=True, slots=True)
class Counts:
    """True positives, false positives and false negatives."""

    right: int = 0
    wrong: int = 0
    missed: int = 0

    @classmethod
    def of(cls, proposed: Set[object], expected: Set[object]) -> "Counts":
        right = len(proposed & expected)
        return cls(right, len(proposed) - right, len(expected) - right)

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.right + other.right, self.wrong + other.wrong, self.missed + other.missed)

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.wrong) if self.right or self.wrong else nan

    @property
    def recall(self) -> float:
        return self.right / (self.right + self.missed) if self.right or self.missed else nan

    def f(self, beta: float = 1) -> float:
        weighted = (1 + beta**2) * self.right
        return weighted / (weighted + beta**2 * self.missed + self.wrong) if self.right else 0.0


@dataclass(frozen=True, slots=True)
class Hits:
    """How high the first right answer stands in lists of five. A list with none adds 0 to each figure."""

    count: int
    at_1: float
    at_5: float
    mrr: float

    @classmethod
    def of(cls, lists: Iterable[Iterable[bool]]) -> "Hits":
        """Each list says which of its answers, best first, are right."""
        inverse = [
            next((1 / rank for rank, right in zip(range(1, CHOICES + 1), answers, strict=False) if right), 0.0)
            for answers in lists
        ]
        return cls(len(inverse), share(i == 1 for i in inverse), share(i > 0 for i in inverse), share(inverse))
