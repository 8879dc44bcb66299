"""Which pairs each part of a model learnt from, as fingerprints, so that none outlasts its pairs."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.bundle import Bundle
from engine.retraining.layout import Retrained
from engine.retraining.lessons import Lesson

Prints = frozenset[int]


def fingerprint(*parts: str) -> int:
    return int.from_bytes(hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=8).digest())


def _answered(lesson: Lesson) -> int:
    return fingerprint(lesson.source, lesson.target, lesson.author)


def print_of(lesson: Lesson) -> int:
    """An approved pair's is the same on any machine, whoever wrote it."""
    return fingerprint(lesson.source, lesson.target) if lesson.approved else _answered(lesson)


def prints(lessons: Iterable[Lesson]) -> Prints:
    """Of those that teach something."""
    return frozenset(print_of(lesson) for lesson in lessons if lesson.teaches)


def standing(lessons: Sequence[Lesson]) -> Prints:
    """What a model may have learnt from. Approving a pair does not withdraw what it taught before."""
    return prints(lessons).union(map(_answered, lessons))


@dataclass(frozen=True)
class Record:
    """Each field holds all that the one above does."""

    adapter: Prints = frozenset()
    weights: Prints = frozenset()
    """The phrase table, the n-grams and the ranker."""
    trial_rules: Prints = frozenset()
    rules: Prints = frozenset()

    @classmethod
    def of(cls, bundle: Bundle) -> "Record":
        model = Retrained(bundle.folder)
        if not model.has(model.record):
            return cls()
        with np.load(model.record) as stored:
            return cls(**{part: frozenset(stored[part].tolist()) for part in stored})

    def save(self, model: Retrained) -> None:
        arrays = {part: np.array(sorted(own), np.uint64) for part, own in vars(self).items()}
        np.savez(model.record, allow_pickle=False, **arrays)


def is_withdrawn(model: Bundle, lessons: Sequence[Lesson]) -> bool:
    """Whether it learnt from a pair that has since been rejected, changed or forgotten."""
    return not Record.of(model).rules <= standing(lessons)
