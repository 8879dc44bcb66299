"""Messages for the bot to pass on. Any process may leave one, in the transaction of the change that it reports."""

import time
from collections.abc import Iterable

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from bot.store.tables import Block, Notice, Pair

TIME_TO_UNDO = 5.0


def tell_maintainers(db: Session, maintainers: Iterable[int], key: str, **slots: str | int) -> None:
    """``key`` names a message of ``bot/chat/locales``."""
    db.add_all(Notice(chat_id=maintainer, key=key, slots=slots) for maintainer in maintainers)


def send_digest(db: Session, maintainers: Iterable[int]) -> None:
    """What waits is counted when the digest is sent. If nothing does, there is none."""
    tell_maintainers(db, maintainers, "digest")


def standing(pair: Pair) -> str | None:
    """The correction that a pair puts in its learner's history, if any."""
    return None if pair.status == "rejected" else pair.target


def tell_learner(db: Session, pair: Pair, was: str | None) -> None:
    """Call it when a pair has changed, with its ``standing`` before. A change that is soon undone is never told."""
    if pair.user_id is None or was == standing(pair):
        return
    blocked = db.get(Block, pair.user_id)
    if not blocked and not db.scalar(select(Notice.id).filter_by(pair_id=pair.id)):
        due_at = time.time() + TIME_TO_UNDO
        db.add(Notice(chat_id=pair.user_id, key="overturned", slots={"was": was}, pair_id=pair.id, due_at=due_at))


def take_due(db: Session) -> list[Notice]:
    """Each is taken by one transaction only."""
    due = Notice.due_at <= time.time()
    if not db.scalar(select(Notice.id).where(due).limit(1)):  # An idle look takes no lock.
        return []
    return sorted(db.scalars(delete(Notice).where(due).returning(Notice)), key=lambda notice: notice.id)
