"""APScheduler says when to look, and the database says what is due; so a restart neither skips nor doubles a job."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.interval import IntervalTrigger
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot import cron
from bot.learning import runs
from bot.learning.control import Control
from bot.logs import describe
from bot.review.notices import send_digest
from bot.settings import OFF
from bot.store import StoreBusyError
from bot.store.models import Cause, Duty
from engine import HongbiError

log = logging.getLogger(__name__)

FOLLOW_SECONDS = 2.0
CATCH_UP_SECONDS = 60
"""How often to look between the set times, for a job that had to wait or was cut short."""
TRIES = 3
"""A job that takes the bot down with it is then left until its next time."""


class Schedule:
    def __init__(self, control: Control) -> None:
        self._control = control
        self._settings, self._store = control.registry.settings, control.registry.store
        own = self._settings.retraining
        lines = {"digest": own.digest if self._settings.telegram.token else OFF, "weekly": own.weekly}
        self.lines = {name: line for name, line in (lines | {"nightly": own.nightly}).items() if line != OFF}

    def attend(self, now: float) -> None:
        """Starts what is due. The weekly run goes first, since it leaves the nightly one nothing to do."""
        with self._attempt(), self._store.transaction() as db:
            if self._claim(db, "digest", now):
                send_digest(db, self._settings.telegram.maintainers)
        causes: tuple[Cause, ...] = ("weekly", "nightly")
        for cause in causes:
            with self._attempt():
                with self._store.transaction() as db:
                    run = runs.begin(db, cause) if self._claim(db, cause, now) else None
                if run:
                    self._control.carry_out(run, adapter=cause == "weekly")

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        """The claim is undone with its transaction, so the job is still due at the next look."""
        with _logged(), suppress(runs.UnderWayError, IntegrityError):
            yield

    def _claim(self, db: Session, name: str, now: float) -> bool:
        """However many times were missed, it is due once. A new starting model is taught at once, not that night."""
        if name not in self.lines:
            return False
        starts = self._control.registry.starts.values()
        basis = "+".join(start.version for start in starts) if name == "nightly" else ""
        if not (duty := db.get(Duty, name)):
            db.add(Duty(name=name, begun_at=now, basis=basis))
            return False
        fires = cron.next_time(self.lines[name], duty.begun_at)
        fresh = basis != duty.basis or (fires is not None and fires.timestamp() <= now)
        if not (fresh or 0 < duty.tries < TRIES):
            return False
        tries = 0 if name == "digest" else 1 if fresh else duty.tries + 1
        unchanged = update(Duty).filter_by(name=name, begun_at=duty.begun_at, tries=duty.tries)
        return db.scalar(unchanged.values(begun_at=now, basis=basis, tries=tries).returning(Duty.name)) is not None


@contextmanager
def scheduled(control: Control) -> Iterator[None]:
    """During the block, jobs run at their times, and the corrector follows what any process changes."""
    schedule, done = Schedule(control), threading.Event()
    times = OrTrigger(
        [*map(cron.trigger, schedule.lines.values()), IntervalTrigger(seconds=CATCH_UP_SECONDS, timezone=UTC)]
    )
    scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None})
    scheduler.add_job(lambda: schedule.attend(time.time()), times, next_run_time=datetime.now(UTC), max_instances=2)

    def repeat(step: Callable[[], None]) -> None:
        while not done.wait(FOLLOW_SECONDS):
            with _logged():
                step()

    # Apart, and not waited for: opening a model may take a build of a minute.
    for step in (control.serving.read_terms, control.serving.follow, control.registry.tidy):
        threading.Thread(target=repeat, args=(step,), name=step.__name__, daemon=True).start()
    scheduler.start()
    try:
        yield
    finally:
        done.set()
        scheduler.shutdown()
        control.close()


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except StoreBusyError:
        log.debug("The database is busy.")
    except HongbiError as error:
        log.warning("%s", error)
    except Exception as error:
        log.error("A scheduled job failed: %s", describe(error))
