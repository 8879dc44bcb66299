"""The users and documents whose approved pairs judge a model, and so may not train it."""

from collections import Counter
from collections.abc import Sequence

from engine.retraining.lessons import Lesson
from engine.retraining.record import fingerprint

_ONE_IN = 10
_LEAST_PAIRS, _LEAST_AUTHORS = 50, 3
_LARGEST_SHARE = 0.1
"""An author with more of the approved pairs than this is too much to do without."""


def held_out(lessons: Sequence[Lesson]) -> frozenset[str]:
    """The authors, by hash, so that they stay the same from run to run. None while there are too few.

    Unreviewed pairs judge nothing: they are choices among the champion's own candidates, and anyone can forge them.
    """
    sizes = Counter(lesson.author for lesson in lessons if lesson.approved)
    most = _LARGEST_SHARE * sizes.total()
    held = {author: size for author, size in sizes.items() if fingerprint(author) % _ONE_IN == 0 and size <= most}
    return frozenset(held if len(held) >= _LEAST_AUTHORS and sum(held.values()) >= _LEAST_PAIRS else ())
