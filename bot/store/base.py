"""What the rest of the bot asks of a database, whichever kind it is."""

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from sqlalchemy import JSON, URL, Select, create_engine, select, type_coerce
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from bot.store import backups
from bot.store.tables import Decision, Outgoing, Pair
from engine import HongbiError

log = logging.getLogger(__name__)

LOCK_WAIT = 5.0

Trouble = Literal["locked", "full", "unreachable"]
_TROUBLES: dict[Trouble, str] = {
    "locked": "is locked by another program; close it",
    "full": "cannot be written; free some space on its disk",
    "unreachable": "cannot be reached",
}


class StoreBusyError(HongbiError):
    """The same work may be tried again. Nothing was changed, unless the connection dropped during a commit."""

    def __init__(self, trouble: Trouble, detail: str = "") -> None:
        super().__init__(f"The database {_TROUBLES[trouble]}{f' ({detail})' if detail else ''}.")
        self.trouble = trouble


class Store(ABC):
    """``name`` is safe to show. Other machines may be using a ``shared`` one."""

    shared: ClassVar[bool]

    def __init__(self, data_dir: Path, name: str, url: URL, **options: Any) -> None:
        self.data_dir, self.name = data_dir, name
        serializer = partial(json.dumps, ensure_ascii=False)
        self.engine = create_engine(url, hide_parameters=True, json_serializer=serializer, **options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """Objects are written only at the end, so slow work inside the block holds no lock."""
        with self.explained(), Session(self.engine, autoflush=False, expire_on_commit=False) as db, db.begin():
            yield db

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Puts the failures that are no fault of the code's into plain words."""
        try:
            yield
        except SQLAlchemyError as error:
            if plain := self._explain(error):
                raise plain from error
            raise

    def pairs(self, approved_only: bool, *, with_decisions: bool = False) -> Iterator[Any]:
        """Oldest first, as bare rows and a batch at a time. ``with_decisions`` gives a row for each decision."""
        about = (Pair.language, Pair.unsettled, Pair.by.label("by"), Pair.status, Pair.model, Pair.document)
        query: Select[*tuple[Any, ...]] = select(Pair.id, Pair.source, Pair.target, Pair.created_at, *about)
        if approved_only:
            query = query.where(Pair.status == "approved")
        if with_decisions:
            shown = type_coerce(Decision.shown, JSON).label("shown")
            query = query.add_columns(Decision.start, Decision.end, Decision.replacement, shown, Decision.rank)
            query = query.outerjoin(Decision)
        batched = query.order_by(Pair.id).execution_options(yield_per=1000)
        with self.transaction() as db, db.connection().execute(batched) as rows:
            yield from rows

    def purge(self) -> None:
        """Takes the users whose farewells wait in the outbox out of the backups, and out of the database's files."""
        with self.transaction() as db:
            users = db.scalars(select(Outgoing.chat_id).filter_by(role="farewell")).all()
        try:
            backups.erase(self.data_dir, users)
        except HongbiError as error:
            log.error("%s Remove them, to keep the promise of /forget.", error)
        self._purge(users)

    @abstractmethod
    def scrub(self, *, wait: bool = True) -> None:
        """Clears deleted rows out of the write-ahead log, where that is in our hands."""

    @abstractmethod
    def migrate(self) -> None:
        """Makes the schema or brings it up to date, in one transaction and after a backup."""

    @abstractmethod
    def _purge(self, users: Sequence[int]) -> None: ...

    @abstractmethod
    def _explain(self, error: SQLAlchemyError) -> HongbiError | None: ...
