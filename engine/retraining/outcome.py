"""What a run of retraining gives back."""

from dataclasses import dataclass
from typing import Literal

TrialName = Literal["checks", "held_out"]
AdapterSource = Literal["shipped", "kept", "trained"]


@dataclass(frozen=True, slots=True)
class Scores:
    """Percentages. ``false_alarms`` is of the correct sentences."""

    f05: float
    hit5: float
    false_alarms: float


@dataclass(frozen=True, slots=True)
class Trial:
    """Both models on one set."""

    name: TrialName
    sentences: int
    champion: Scores
    challenger: Scores


@dataclass(frozen=True, slots=True)
class Verdict:
    passed: bool
    reason: str
    """In English. It holds none of the users' text."""
    trials: tuple[Trial, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict | None
    """None if there was nothing new to learn, and so no challenger was written."""
    withdrawn: bool
    """The champion learnt from pairs that are no longer trusted.

    It must leave service, for the challenger if that passed, and otherwise for the shipped model. So a challenger
    that falls short of it is judged against the shipped model instead.
    """
    pairs: int
    """How many pairs the challenger learnt from."""
    adapter: AdapterSource
