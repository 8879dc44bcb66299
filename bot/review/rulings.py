"""Approve, edit, reject and undo. Each touches only pairs that still stand as the maintainer saw them."""

import time
from collections.abc import Sequence
from typing import Any, Literal

import regex
from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session

from bot.review import queue, rewriting
from bot.review.notices import standing, tell_learner
from bot.review.record import Reviewer, ReviewError, record, ruled_pairs
from bot.store.tables import Pair, RuledPair, Ruling, Status

MAX_GROWTH = 200
"""How many characters an edit may add."""
_NOT_TEXT = regex.compile(r"[\p{Cc}\p{Cs}--\t\n]", regex.V1)


class TooLate(ReviewError):
    """Another maintainer came first, or the learner took the pair back."""


def decide(
    db: Session, reviewer: Reviewer, action: Literal["approve", "reject"], ids: Sequence[int], seen: Status = "pending"
) -> Ruling:
    status: Status = "approved" if action == "approve" else "rejected"
    pairs = _hold(db, ids, Pair.status == seen, Pair.status != status)
    ruling = record(db, reviewer, action, count=len(pairs))
    for pair in pairs:
        was = _remember(db, ruling, pair)
        pair.status = status
        tell_learner(db, pair, was)
    db.flush()
    return ruling


def edit(db: Session, reviewer: Reviewer, pair_id: int, typed: str, seen: Status = "pending") -> Ruling:
    """Approves the pair with ``typed`` as its corrected sentence."""
    [pair] = _hold(db, [pair_id], Pair.status == seen)
    if not typed.strip():
        raise ReviewError("Write the whole corrected sentence, or reject the pair.")
    if len(typed) > max(len(pair.source), len(pair.target)) + MAX_GROWTH:
        raise ReviewError(f"An edit may add up to {MAX_GROWTH} characters to a sentence.")
    target = pair.target.replace(pair.target.strip(), typed.strip(), 1)
    if set(_NOT_TEXT.findall(target)) - set(pair.source):
        raise ReviewError("The sentence holds a control character; type it again.")
    if target == pair.target and seen != "approved":
        return decide(db, reviewer, "approve", [pair_id], seen)
    if target == pair.target:
        raise ReviewError("That is the approved correction already.")
    ruling = record(db, reviewer, "edit", count=1)
    was = _remember(db, ruling, pair, **rewriting.snapshot(pair), written=target)
    rewriting.rewrite(pair, target)
    pair.status = "approved"
    tell_learner(db, pair, was)
    db.flush()
    return ruling


def undo(db: Session, reviewer: Reviewer, ruling_id: int) -> Ruling:
    """Puts all of the ruling's pairs back as they were, or none."""
    before = {each.pair_id: each.before for each in ruled_pairs(db, ruling_id)}
    pairs = _hold(db, list(before), required=False)
    in_force = Ruling.undone_at.is_(None)
    later = select(Ruling.id).join(RuledPair).where(RuledPair.pair_id.in_(before), Ruling.id > ruling_id, in_force)
    if db.scalar(later.limit(1)):
        raise TooLate("A later decision covers the same sentence; undo that one first.")
    undoing = update(Ruling).where(Ruling.id == ruling_id, Ruling.count > 0, in_force).returning(Ruling)
    ruling = db.scalar(undoing.values(undone_at=time.time(), undone_by=reviewer.name, undone_by_id=reviewer.id))
    if ruling is None:
        raise TooLate("That has been undone already.")
    for pair in pairs:
        was, pair.status = standing(pair), before[pair.id]["status"]
        if ruling.action == "edit":
            rewriting.restore(pair, before[pair.id])
        tell_learner(db, pair, was)
    db.flush()
    return ruling


def _hold(db: Session, ids: Sequence[int], *conditions: ColumnElement[bool], required: bool = True) -> Sequence[Pair]:
    """An update that changes nothing locks the rows, in any database, before they are read."""
    lock = update(Pair).where(Pair.id.in_(ids), *conditions).values(status=Pair.status).returning(Pair.id)
    held = db.scalars(lock, execution_options={"synchronize_session": False}).all()
    if required and not held:
        raise TooLate("That has been decided already, or its learner has taken it back.")
    db.expire_all()
    return queue.load(db, held)


def _remember(db: Session, ruling: Ruling, pair: Pair, **more: Any) -> str | None:
    db.add(
        RuledPair(ruling_id=ruling.id, pair_id=pair.id, before={"status": pair.status, "target": pair.target} | more)
    )
    return standing(pair)
