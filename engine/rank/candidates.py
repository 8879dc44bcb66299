"""From scored edits to whole rewritings of a segment."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from engine.text.edit import Edit, apply

_COMPANION = 0.42
"""An edit this likely goes into every candidate that has room for it."""
_ANY_CORRECTOR, _SLOPE = 1.8, 0.8
_UNSEEN, _USUAL_RATE, _RATE_WEIGHT = 40, 0.023, 0.8


@dataclass(frozen=True, slots=True)
class Rewrite:
    edits: tuple[Edit, ...]
    score: float


def _compatible(edits: Iterable[Edit]) -> list[Edit]:
    taken: list[Edit] = []
    for edit in edits:
        if not any(map(edit.touches, taken)):
            taken.append(edit)
    return taken


def _chance_right(chance: float) -> float:
    """The ranker predicts one corrector's very edit. A fix is right if any would make it, which is likelier."""
    odds = _ANY_CORRECTOR * (chance / (1 - chance + 1e-6)) ** _SLOPE
    return float(odds / (1 + odds))


def rewrites(text: str, chances: Mapping[Edit, float]) -> list[Rewrite]:
    """Distinct rewritings, best first. A score is the chance of its least likely edit, lowered
    for each likely edit that it leaves out.
    """
    ranked = sorted(chances, key=lambda edit: -chances[edit])
    companions = _compatible(edit for edit in ranked if chances[edit] >= _COMPANION)
    options = [_compatible([edit, *companions]) for edit in ranked]
    options += [[edit for edit in companions if edit != left_out] for left_out in companions]
    scored = []
    for edits in filter(None, options):
        omitted = [edit for edit in companions if not any(map(edit.touches, edits))]
        score = min(chances[edit] for edit in edits) * math.prod(1 - chances[edit] for edit in omitted)
        scored.append(Rewrite(tuple(sorted(edits)), _chance_right(score)))
    distinct: dict[str, Rewrite] = {}
    for rewrite in sorted(scored, key=lambda rewrite: -rewrite.score):
        distinct.setdefault(apply(text, rewrite.edits), rewrite)
    distinct.pop(text, None)
    return list(distinct.values())


def error_rate(suspicion: float, length: int) -> float:
    """Errors for each character of a message, as the tagger has it. A short one says little, and counts for less."""
    return suspicion / (length + _UNSEEN)


def segment_score(chances: Collection[float], suspicion: float, rate: float) -> float:
    """How sure it is, from 0 to 1, that a segment holds an error: this is how "no change" competes.

    The odds that one of its edits is right rise with the tagger's suspicion of the segment, and
    with the error rate of the whole message, since a writer who errs elsewhere likely errs here too.
    """
    none = math.prod(1 - chance for chance in chances)
    odds = (1 - none) / (none + 1e-6) * math.sqrt(suspicion) * (rate / _USUAL_RATE) ** _RATE_WEIGHT
    return float(odds / (1 + odds))
