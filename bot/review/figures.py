"""How learners answered their cards, over the last weeks."""

from collections import Counter
from dataclasses import dataclass, field

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store.tables import Decision, this_week

WEEKS = 12


@dataclass(frozen=True, slots=True)
class Figures:
    """``answers`` counts by a candidate's rank, ``"kept"`` or ``"typed"``. Weeks count from the epoch."""

    weeks: range
    answers: Counter[int | str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    answered_in: Counter[int] = field(default_factory=Counter)
    kept_in: Counter[int] = field(default_factory=Counter)


def figures(db: Session) -> Figures:
    """Kinds of error also take in the corrections by people."""
    found = Figures(range(this_week() - WEEKS + 1, this_week() + 1))
    columns = (Decision.week, Decision.by, Decision.rank, Decision.kind)
    query = select(*columns, func.count()).where(Decision.week >= found.weeks.start).group_by(*columns)
    for week, by, rank, kind, count in db.execute(query):
        if kind:
            found.kinds[kind] += count
        if by in ("button", "typed"):
            answer = rank or ("typed" if kind else "kept")
            found.answers[answer] += count
            found.answered_in[week] += count
            found.kept_in[week] += count if answer == "kept" else 0
    return found
