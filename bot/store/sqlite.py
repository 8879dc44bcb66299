"""The default database: one file in the data folder."""

import logging
import sqlite3
import threading
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, UpdateBase, event
from sqlalchemy.exc import DatabaseError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry

from bot.store import backups, base, schema
from bot.store.base import Store, StoreBusyError
from engine import HongbiError

log = logging.getLogger(__name__)

FILE_NAME = "hongbi.db"
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")
_UNWRITABLE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")


class SqliteStore(Store):
    shared = False

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE_NAME
        url = URL.create("sqlite", database=str(self.path))
        # The connection that was used last has its pages cached, and its statements prepared.
        options = {"connect_args": {"timeout": base.LOCK_WAIT}, "pool_size": 0, "pool_use_lifo": True}
        super().__init__(data_dir, str(self.path), url, **options)
        event.listen(self.engine, "connect", _configure)
        _queue_writers(self.engine)

    def scrub(self, *, wait: bool = True) -> None:
        """Waiting for a long reader, such as an export, holds up every writer."""
        with self.transaction() as db:
            run = db.connection().exec_driver_sql
            _, written, copied = run("PRAGMA wal_checkpoint(PASSIVE)").one()
            if (written != copied and not wait) or run("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreBusyError("locked")

    def migrate(self) -> None:
        try:
            self.data_dir.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():  # Closing any handle on an open database would drop this process's locks on it.
                self.path.touch(mode=0o600)
            with self.transaction() as db:
                connection = db.connection()
                if schema.is_current(schema.revision_of(connection)):
                    return
                # Or sqlite3 would commit each new table by itself. Another process that starts now waits here.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                if schema.is_current(found := schema.revision_of(connection)):
                    return
                if found:
                    copy = backups.back_up(self.path, "before-migration")
                    log.info("Migrating the database. A copy is in %s.", copy)
                schema.upgrade(connection)
        except DatabaseError as error:
            mend = "restore it from a copy with hongbi restore, or move it away to start afresh"
            raise HongbiError(f"Cannot open {self.name}: {error.orig}; {mend}.") from error
        except OSError as error:
            mend = "set data_dir to a folder that you can write to"
            raise HongbiError(f"Cannot open {self.name}: {error.strerror}; {mend}.") from error

    def _purge(self, users: Sequence[int]) -> None:
        with self.transaction() as db:
            db.connection().exec_driver_sql("VACUUM")
        self.scrub()

    def _explain(self, error: SQLAlchemyError) -> HongbiError | None:
        name = getattr(getattr(error, "orig", None), "sqlite_errorname", "")
        if name.startswith(_UNWRITABLE):
            return StoreBusyError("full")
        return StoreBusyError("locked") if name.startswith(_LOCKED) else None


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
