"""What the store has to teach. How far each pair is trusted is the engine's business."""

from itertools import groupby

from sqlalchemy import JSON, ColumnElement, and_, exists, func, or_, select, type_coerce
from sqlalchemy.orm import Session

from bot.store.tables import Block, Decision, Pair
from engine.retraining.lessons import Choice, Lesson


def _teaches(language: str) -> ColumnElement[bool]:
    """Typed text and imports teach nothing until they are approved."""
    pressed = exists().where(Decision.pair_id == Pair.id, Decision.by == "button").correlate(Pair)
    return and_(
        Pair.language == language,
        or_(Pair.status == "approved", and_(Pair.status == "pending", pressed)),
        *(~exists().where(Block.user_id == person).correlate(Pair) for person in (Pair.user_id, Pair.helper_id)),
    )


def count(db: Session, language: str) -> int:
    return db.scalar(select(func.count(Pair.id)).where(_teaches(language))) or 0


def gather(db: Session, language: str) -> list[Lesson]:
    """Oldest first. It is one query, so that it sees one moment of the store."""
    pair = Pair.id, Pair.source, Pair.target, Pair.status, Pair.unsettled, Pair.user_id, Pair.document
    shown = type_coerce(Decision.shown, JSON).label("shown")  # Its own type refuses the null of an outer join.
    choice = Decision.start, Decision.end, Decision.replacement, Decision.rank, shown
    refusal = and_(Pair.status == "approved", Decision.kind.is_(None))  # Also a maintainer's, of the learner's fix.
    telling = and_(Decision.pair_id == Pair.id, refusal | and_(Pair.status == "pending", Decision.by == "button"))
    query = select(*pair, *choice).select_from(Pair).outerjoin(Decision, telling).where(_teaches(language))
    rows = db.execute(query.order_by(Pair.id, Decision.start).execution_options(yield_per=5000))
    lessons = []
    for (number, source, target, status, unsettled, user, document), own in groupby(rows, lambda row: row[: len(pair)]):
        choices = tuple(Choice(r.start, r.end, r.replacement, r.rank, r.shown[0]) for r in own if r.shown)
        author = _author(number, user, document or "")
        lessons.append(Lesson(source, target, author, status == "approved", unsettled, choices))
    return lessons


def _author(number: int, user: int | None, document: str) -> str:
    """In a file that names no essays, each pair is a document of its own."""
    if user is not None:
        return f"user:{user}"
    return document if "#" in document else f"{document}#{number}"
