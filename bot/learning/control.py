"""Retraining as the running service and its console use it. Every method blocks, but none waits for a run."""

import logging
import threading

from bot.learning import runs
from bot.learning.child import explained
from bot.learning.job import Job
from bot.learning.registry import Registry, Version
from bot.learning.serving import Serving
from bot.store.models import Run
from engine import ModelError

log = logging.getLogger(__name__)


class Control:
    def __init__(self, registry: Registry, serving: Serving) -> None:
        self.registry, self.serving = registry, serving
        self._running: tuple[Job, threading.Thread] | None = None

    def versions(self) -> list[Version]:
        return self.registry.versions()

    def runs(self, limit: int = 10) -> list[Run]:
        with self.registry.store.transaction() as db:
            return runs.latest(db, limit)

    def retrain(self, adapter: bool = False) -> None:
        with self.registry.store.transaction() as db:
            run = runs.begin(db, "manual")
        self.carry_out(run, adapter=adapter)

    def promote(self, version: str) -> str:
        return self._followed(self.registry.promote(version))

    def roll_back(self, language: str) -> str:
        return self._followed(self.registry.roll_back(language))

    def _followed(self, said: str) -> str:
        """The registry has changed by now, so a model that does not open is news, and no refusal."""
        try:
            self.serving.follow()
        except ModelError as error:
            return f"{said} But it did not open. {error}"
        return said

    def refresh(self) -> None:
        self.serving.read_terms()

    def carry_out(self, run: Run, *, adapter: bool) -> None:
        """Takes a run that has been begun to its end, in the background."""
        job = Job(self.registry)

        def work() -> None:
            try:
                log.info("Retraining (%s) has begun.", run.cause)
                log.info("%s", " ".join(job.retrain(adapter=adapter, run=run).message.split()))
            except Exception as error:
                log.warning("Retraining did not finish. %s", explained(error))

        thread = threading.Thread(target=work, name="retraining")
        thread.start()
        self._running = job, thread

    def close(self) -> None:
        """Stops a run in hand. A scheduled one is made up at the next start."""
        if self._running:
            job, thread = self._running
            job.stop.set()
            thread.join()
