"""The block-list of users, and the terms never to flag."""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session, selectinload

from bot.review.record import Reviewer, ReviewError, record
from bot.store.tables import Block, Learner, Ruling, Term

MAX_TERM = 40


def blocks(db: Session) -> Sequence[Block]:
    return db.scalars(select(Block).options(selectinload(Block.learner)).order_by(Block.created_at.desc())).all()


def is_blocked(db: Session, pseudonym: str) -> bool:
    return db.scalar(select(Block.user_id).join(Learner).where(Learner.pseudonym == pseudonym)) is not None


def set_blocked(db: Session, reviewer: Reviewer, pseudonym: str, *, blocked: bool) -> Ruling:
    user = db.scalar(select(Learner.id).filter_by(pseudonym=pseudonym.strip().lower()))
    if user is None:
        raise ReviewError("No learner has that pseudonym. Copy it from beside one of their sentences.")
    if blocked == (db.get(Block, user) is not None):
        raise ReviewError(f"That learner is {'blocked already' if blocked else 'not blocked'}.")
    if blocked:
        db.add(Block(user_id=user))
    else:
        db.execute(delete(Block).filter_by(user_id=user))
    return record(db, reviewer, "block" if blocked else "unblock", user_id=user)


def terms(db: Session) -> Sequence[Term]:
    return db.scalars(select(Term).order_by(Term.created_at.desc())).all()


def add_term(db: Session, reviewer: Reviewer, language: str, text: str) -> Ruling:
    text = text.strip()
    if not 0 < len(text) <= MAX_TERM or not text.isprintable():
        raise ReviewError(f"A term is one word or name, of up to {MAX_TERM} characters.")
    if db.get(Term, (language, text)):
        raise ReviewError("That term is in the list already.")
    db.add(Term(language=language, text=text))
    return record(db, reviewer, "add-term", language=language, detail=text)


def remove_term(db: Session, reviewer: Reviewer, language: str, text: str) -> Ruling:
    if not db.scalar(delete(Term).filter_by(language=language, text=text).returning(Term.text)):
        raise ReviewError("That term is not in the list.")
    return record(db, reviewer, "remove-term", language=language, detail=text)
