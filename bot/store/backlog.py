"""How much work waits, for all replicas together."""

import time
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store.tables import Incoming, Outgoing


@dataclass(frozen=True, slots=True)
class Backlog:
    """``oldest_seconds`` is the age of the oldest unhandled update."""

    updates: int
    replies: int
    oldest_seconds: float


def backlog(db: Session) -> Backlog:
    """One query, so that an update that becomes a reply meanwhile is not missed."""
    replies = select(func.count(Outgoing.id)).scalar_subquery()
    query = select(func.count(), replies, func.min(Incoming.created_at)).where(Incoming.lane.is_not(None))
    updates, unsent, oldest = db.execute(query).one()
    return Backlog(updates, unsent, max(0.0, time.time() - oldest) if oldest else 0.0)
