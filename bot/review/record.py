"""Who decided what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from bot.store.tables import Action, RuledPair, Ruling
from engine import HongbiError


class ReviewError(HongbiError):
    """A decision that cannot be made. Nothing was changed."""


@dataclass(frozen=True, slots=True)
class Reviewer:
    """``id`` is a Telegram id, and None for someone who signed in from the command line."""

    name: str
    id: int | None = None


def record(db: Session, reviewer: Reviewer, action: Action, **about: Any) -> Ruling:
    ruling = Ruling(reviewer=reviewer.name, reviewer_id=reviewer.id, action=action, **about)
    db.add(ruling)
    db.flush()
    return ruling


def recent(db: Session, limit: int, skip: int = 0) -> Sequence[Ruling]:
    query = select(Ruling).options(selectinload(Ruling.learner)).order_by(Ruling.id.desc())
    return db.scalars(query.offset(skip).limit(limit)).all()


def ruled_pairs(db: Session, ruling_id: int, limit: int | None = None) -> Sequence[RuledPair]:
    """Those that their learners have not taken back or erased."""
    query = select(RuledPair).filter_by(ruling_id=ruling_id).options(selectinload(RuledPair.pair))
    return db.scalars(query.order_by(RuledPair.pair_id.desc()).limit(limit)).all()


def last_to_undo(db: Session, reviewer: Reviewer) -> Ruling | None:
    mine = Ruling.reviewer_id == reviewer.id, *([] if reviewer.id else [Ruling.reviewer == reviewer.name])
    query = select(Ruling).where(*mine, Ruling.count > 0, Ruling.undone_at.is_(None))
    return db.scalar(query.order_by(Ruling.id.desc()).limit(1))
