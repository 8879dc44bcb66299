"""A corrector that follows the registry and the never-flag terms."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import select
from sqlalchemy.exc import DatabaseError

from bot import memory
from bot.learning.registry import Registry
from bot.learning.sparing import Terms
from bot.settings import Settings
from bot.store import StoreBusyError, connect
from bot.store.sqlite import FILE_NAME
from bot.store.tables import Term
from engine import Check, Corrector, ModelError, Suggestions

log = logging.getLogger(__name__)

RETRY_SECONDS = 600.0

Opener = Callable[[Sequence[Path]], Corrector]


class Serving:
    """Each call is answered by one model from start to end; the old one answers until the new one is open."""

    def __init__(self, registry: Registry, opener: Opener) -> None:
        self._registry, self._open = registry, opener
        self._opening, self._reading = threading.Lock(), threading.Lock()
        self._listed: set[tuple[str, str]] | None = None
        self.read_terms()
        self._tried, self._retry_at = self._wanted(), math.inf
        starts = [start.folder for start in registry.starts.values()]
        try:
            self._corrector = opener(self._tried)
        except Exception as error:
            if self._tried == starts:
                raise
            log.warning("%s The starting model serves instead.", _cause(error))
            self._corrector, self._retry_at = opener(starts), time.monotonic() + RETRY_SECONDS

    def read_terms(self) -> None:
        query = select(Term.language, Term.text).where(Term.language.in_(self._registry.starts))
        with self._reading, self._registry.store.transaction() as db:
            listed = {(language, text) for language, text in db.execute(query)}
            if listed != self._listed:
                self._listed, self._terms = listed, Terms(listed)

    def follow(self) -> None:
        """Changes to the models that the registry names. Those that fail to open are tried again now and then."""
        with self._opening:
            wanted = self._wanted()
            if wanted == self._tried and time.monotonic() < self._retry_at:
                return
            self._tried, self._retry_at = wanted, time.monotonic() + RETRY_SECONDS
            try:
                self._corrector = self._open(wanted)
            except Exception as error:
                raise ModelError(f"{_cause(error)} {self.version} still answers.") from error
            self._retry_at = math.inf
            memory.give_back()
            log.info("Now serving %s.", self.version)

    def _wanted(self) -> list[Path]:
        return [self._registry.in_service(language).folder for language in self._registry.starts]

    @property
    def version(self) -> str:
        return self._corrector.version

    def check(self, text: str, **options: Any) -> Check:
        return self._terms.spare(self._corrector.check(text, **options))

    def guess(self, text: str, **options: Any) -> Check:
        return self._terms.spare(self._corrector.guess(text, **options), guessing=True)

    def suggest(self, text: str, **options: Any) -> Suggestions:
        return self._corrector.suggest(text, **options)


def as_served(settings: Settings, opener: Opener) -> Corrector:
    """For one command. A database that cannot be read does not keep it from checking a text."""
    if settings.database_url or (settings.data_dir / FILE_NAME).exists():
        with connect(settings.data_dir, settings.database_url) as store:
            try:
                return Serving(Registry(settings, store), opener)
            except (DatabaseError, StoreBusyError):
                mend = "`hongbi models` tells or mends why"
                log.warning("The starting model answers, since %s cannot be read; %s.", store.name, mend)
    return opener(settings.models)


def _cause(error: Exception) -> str:
    """Each kind of damaged file raises its own library's error."""
    if isinstance(error, ModelError):
        return str(error)
    return f"The retrained model cannot be opened ({type(error).__name__}); roll back, or retrain."
