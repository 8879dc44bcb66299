"""The record of runs, which is also the lock: a run holds it for as long as it keeps showing that it is alive."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.store import Store, StoreBusyError
from bot.store.models import Cause, Duty, Ending, Run
from engine import HongbiError

HEARTBEAT, LEASE = 5.0, 60.0
KEEP = 200
CUT_SHORT = "The run was cut short."


class UnderWayError(HongbiError):
    def __init__(self) -> None:
        super().__init__("A retrain is under way; wait for it to end. One that was killed lets go within a minute.")


class Interrupted(HongbiError):
    """The run was told to stop, or was silent for so long that it lost its place."""

    def __init__(self) -> None:
        super().__init__(CUT_SHORT)


def begin(db: Session, cause: Cause) -> Run:
    _expire(db)
    run = Run(cause=cause, active=True)
    db.add(run)
    try:
        db.flush()
    except IntegrityError:
        raise UnderWayError from None
    db.execute(delete(Run).where(Run.id.not_in(select(Run.id).order_by(Run.id.desc()).limit(KEEP))))
    return run


def hold(db: Session, run: Run) -> None:
    """First in each transaction of a run, so that one that has lost its place changes nothing."""
    if not db.scalar(update(Run).filter_by(id=run.id, active=True).values(seen_at=time.time()).returning(Run.id)):
        raise Interrupted


def finish(db: Session, run: Run, outcome: Ending, message: str) -> Run:
    hold(db, run)
    ended = db.get_one(Run, run.id)
    ended.active, ended.finished_at, ended.outcome, ended.message = None, time.time(), outcome, message
    if outcome != "interrupted":
        db.execute(update(Duty).filter_by(name=run.cause).values(tries=0))
    return ended


def latest(db: Session, limit: int) -> list[Run]:
    _expire(db)
    return list(db.scalars(select(Run).order_by(Run.id.desc()).limit(limit)))


def is_under_way(db: Session) -> bool:
    return db.scalar(select(Run.id).where(Run.active.is_(True), Run.seen_at >= time.time() - LEASE)) is not None


def _expire(db: Session) -> None:
    silent = Run.active.is_(True), Run.seen_at < time.time() - LEASE
    if db.scalar(select(Run.id).where(*silent)):
        ending = {"active": None, "finished_at": Run.seen_at, "outcome": "interrupted", "message": CUT_SHORT}
        db.execute(update(Run).where(*silent).values(ending))


@contextmanager
def alive(store: Store, run: Run, stop: threading.Event) -> Iterator[None]:
    """Renews the run's hold during the block, and sets ``stop`` if it is lost."""
    done = threading.Event()

    def beat() -> None:
        try:
            while not done.wait(HEARTBEAT):
                with suppress(StoreBusyError), store.transaction() as db:
                    hold(db, run)
        except Interrupted:
            stop.set()

    heart = threading.Thread(target=beat, name="heartbeat", daemon=True)
    heart.start()
    try:
        yield
    finally:
        done.set()
        heart.join()
