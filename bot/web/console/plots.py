"""The charts' numbers, as shares from 0 to 1. The templates draw them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.learning.registry import Version
from bot.review.figures import Figures
from bot.store.exchange import date_of
from bot.store.tables import WEEK
from engine.explanation import title_of
from engine.result import CHOICES

KINDS = 10


@dataclass(frozen=True, slots=True)
class Bar:
    """``share`` is None where nothing was measured. A ``marked`` bar stands out."""

    label: str
    share: float | None
    note: str = ""
    marked: bool = False


def ranks(found: Figures) -> list[Bar]:
    labels: dict[int | str, str] = {rank: f"Candidate {rank}" for rank in range(1, CHOICES + 1)}
    labels |= {"kept": "Mine is right", "typed": "Their own words"}
    total = found.answers.total()
    return [_bar(label, found.answers[key], total, marked=isinstance(key, int)) for key, label in labels.items()]


def kept(found: Figures) -> list[Bar]:
    return [_bar(date_of(week * WEEK)[5:], found.kept_in[week], found.answered_in[week]) for week in found.weeks]


def kinds(found: Figures) -> list[Bar]:
    total = found.kinds.total()
    return [_bar(title_of(kind, "en"), count, total) for kind, count in found.kinds.most_common(KINDS)]


def scores(versions: Sequence[Version], newest: int) -> dict[tuple[str, str], list[Bar]]:
    """For each language and measure, the ``newest`` models that have it. The one in service is marked."""
    bars = defaultdict(list)
    for each in versions:
        for measure, score in each.scores.items():
            bars[each.language, measure].append(Bar(each.version, score, marked=each.state == "serving"))
    return {key: found[-newest:] for key, found in bars.items()}


def _bar(label: str, count: int, total: int, *, marked: bool = True) -> Bar:
    return Bar(label, count / total if total else None, f"{count:,} of {total:,}", marked)
