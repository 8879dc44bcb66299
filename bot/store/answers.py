"""What was said about one stretch of a card's text."""

from dataclasses import dataclass
from typing import Literal

from engine import Edit

Author = Literal["button", "typed", "peer", "maintainer", "import"]
"""Who corrected: the learner by button or by typing, another member, a maintainer, or a file."""


@dataclass(frozen=True, slots=True)
class Answer:
    """``by`` is None for Not sure and Accept all, which settle nothing. No edits means that the text is right."""

    start: int
    end: int
    by: Author | None
    edits: tuple[Edit, ...] = ()
    rank: int | None = None
