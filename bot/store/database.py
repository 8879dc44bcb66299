"""Opening the database, and its transactions."""

import json
import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlalchemy import JSON, URL, Connection, Engine, Select, UpdateBase, create_engine, event, select, type_coerce
from sqlalchemy.exc import DatabaseError, OperationalError
from sqlalchemy.orm import Session
from sqlalchemy.pool import ConnectionPoolEntry

import migrations
from bot.store import backups
from bot.store.tables import Decision, Outgoing, Pair
from engine import HongbiError

if TYPE_CHECKING:
    from alembic.config import Config

log = logging.getLogger(__name__)

FILE_NAME = "hongbi.db"
LOCK_WAIT = 5.0
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")
_UNWRITABLE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")


class StoreBusyError(HongbiError):
    """The database is locked or its disk is full. Nothing was changed, and the same work may be tried again."""

    def __init__(self, *, full: bool) -> None:
        cause = "cannot be written; free some space on its disk" if full else "is locked by another program; close it"
        super().__init__(f"The database {cause}.")
        self.full = full


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": LOCK_WAIT},
            pool_size=0,
            hide_parameters=True,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        event.listen(self.engine, "connect", _configure)
        _queue_writers(self.engine)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """Objects are written only at the end, so slow work inside the block holds no lock."""
        try:
            with Session(self.engine, autoflush=False, expire_on_commit=False) as db, db.begin():
                yield db
        except OperationalError as error:
            name = getattr(error.orig, "sqlite_errorname", "")
            if name.startswith(_LOCKED + _UNWRITABLE):
                raise StoreBusyError(full=name.startswith(_UNWRITABLE)) from error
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
        with self.transaction() as db:
            yield from db.connection().execute(query.order_by(Pair.id).execution_options(yield_per=1000))

    def scrub(self, *, rebuild: bool = False, wait: bool = True) -> None:
        """Empty the write-ahead log, which still holds deleted rows. ``rebuild`` rewrites the whole file first, and
        takes the users whose farewells wait in the outbox out of the backups.

        Waiting for a long reader, such as an export, holds up every writer.
        """
        if rebuild:
            self._erase_from_backups()
        with self.transaction() as db:
            run = db.connection().exec_driver_sql
            if rebuild:
                run("VACUUM")
            _, written, copied = run("PRAGMA wal_checkpoint(PASSIVE)").one()
            if (written != copied and not wait) or run("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreBusyError(full=False)

    def _erase_from_backups(self) -> None:
        with self.transaction() as db:
            users = db.scalars(select(Outgoing.chat_id).filter_by(role="farewell")).all()
        try:
            backups.erase(self.path, users)
        except HongbiError as error:
            log.error("%s Remove them, to keep the promise of /forget.", error)


def _configure(connection: sqlite3.Connection, _: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _queue_writers(engine: Engine) -> None:
    """This process's writers wait on a lock, since SQLite's own waiting polls, with sleeps of up to 100 ms."""
    lock = threading.Lock()

    @event.listens_for(engine, "before_execute")
    def take(connection: Connection, statement: object, *_: object) -> None:
        if isinstance(statement, UpdateBase) and "writing" not in connection.info:
            connection.info["writing"] = lock.acquire()

    @event.listens_for(engine, "checkin")
    @event.listens_for(engine, "invalidate")
    def release(_: object, record: ConnectionPoolEntry, *__: object) -> None:
        if record.info.pop("writing", False):
            lock.release()


def open_store(data_dir: Path) -> Store:
    """The database in ``data_dir``, made or brought up to date. Close it, or use it in ``with``."""
    from alembic import command  # Slow to load, and a reader such as ``hongbi check`` does without it.
    from alembic.migration import MigrationContext
    from alembic.util import CommandError

    path = data_dir / FILE_NAME
    store = Store(path)
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        if not path.exists():  # Closing any handle on an open database would drop this process's locks on it.
            path.touch(mode=0o600)
        with store.transaction() as db:
            connection = db.connection()
            if MigrationContext.configure(connection).get_current_revision() in revisions()[1:]:
                log.info("Migrating the database. A copy is in %s.", backups.back_up(path, "before-migration"))
            connection.exec_driver_sql("BEGIN")  # Or sqlite3 would commit each new table by itself.
            command.upgrade(_config(connection), "head")
    except (OSError, DatabaseError, CommandError, StoreBusyError) as error:
        store.close()
        raise HongbiError(f"Cannot open {path}: {_cause(error)}.") from error
    except HongbiError:
        store.close()
        raise
    return store


def revisions() -> list[str]:
    """The schemas that this version knows, newest first."""
    from alembic.script import ScriptDirectory

    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", migrations.__path__[0].replace("%", "%%"))
    return config


def _cause(error: Exception) -> str:
    from alembic.util import CommandError

    match error:
        case CommandError():
            return "a newer Hongbi wrote it, so upgrade this one"
        case DatabaseError():
            return f"{error.orig}; restore it from a copy with hongbi restore, or move it away to start afresh"
        case OSError():
            return f"{error.strerror}; set data_dir to a folder that you can write to"
    return str(error).removesuffix(".").replace("The database", "it")
