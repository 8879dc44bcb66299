"""What a run of retraining gives back."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Scores:
    """Percentages. ``false_alarms`` is of the correct sentences."""

    f05: float
    hit5: float
    false_alarms: float


@dataclass(frozen=True, slots=True)
class Trial:
    """Both models on one set."""

    name: Literal["checks", "held_out"]
    sentences: int
    champion: Scores
    challenger: Scores


@dataclass(frozen=True, slots=True)
class Verdict:
    passed: bool
    reason: str
    """One English sentence, which holds none of the users' text."""
    trials: tuple[Trial, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict | None
    """None if there was nothing new to learn, and so no challenger was written."""
    withdrawn: bool
    """The champion learnt from pairs that are no longer trusted, so the shipped model stood in for it.

    It must leave service, for the challenger if that passed, and otherwise for the shipped model.
    """
    pairs: int
    """How many pairs the challenger learnt from."""
    adapter: Literal["shipped", "kept", "trained"]
