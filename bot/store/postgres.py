"""A database that several replicas share. Hongbi's tables are in a schema of their own, with its copies beside it."""

import logging
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from pydantic import SecretStr
from sqlalchemy import URL, Connection, ExceptionContext, event, text
from sqlalchemy.exc import DatabaseError, DBAPIError, SQLAlchemyError, TimeoutError

from bot.store import base, schema, snapshots
from bot.store.base import Store, StoreBusyError
from bot.store.dialects import exclude_others
from bot.store.snapshots import SCHEMA
from bot.store.tables import Base
from engine import HongbiError

log = logging.getLogger(__name__)

OLDEST = 14
SPARE_CONNECTIONS = 14
"""Beyond one for each core, on which the engine may be at work inside a transaction."""

# Each side gives up on a silent other in about half a minute. The URL may set these otherwise.
_DEFAULTS = {"connect_timeout": 5, "keepalives_idle": 15, "keepalives_interval": 5, "tcp_user_timeout": 30_000}
_WRITABLE = {"target_session_attrs": "read-write"}
"""A standby would answer a readiness probe and grant claims, yet store nothing."""
_SESSION = {"search_path": SCHEMA, "tcp_keepalives_idle": 15, "tcp_keepalives_interval": 5, "tcp_keepalives_count": 3}
_UNREADABLE = (
    "The setting database_url should be postgresql://user:password@host:port/database, "
    "with %40 for any @ in the password, %2F for / and %25 for %."
)


class PostgresStore(Store):
    shared = True

    def __init__(self, data_dir: Path, url: SecretStr) -> None:
        given = _parse(url)
        arguments = _DEFAULTS | _WRITABLE | given | {"application_name": SCHEMA, "client_encoding": "UTF8"}
        pool = {"pool_size": (os.cpu_count() or 1) + SPARE_CONNECTIONS, "max_overflow": 0, "pool_use_lifo": True}
        name = f"PostgreSQL's database {given['dbname']} on {given.get('host', 'this machine')}"
        driver = URL.create("postgresql+psycopg")
        super().__init__(data_dir, name, driver, connect_args=arguments, pool_pre_ping=True, **pool)
        event.listen(self.engine, "connect", _configure, insert=True)
        event.listen(self.engine, "handle_error", _leave_standby)

    def scrub(self, *, wait: bool = True) -> None:
        """The server's log is the server's."""

    def migrate(self) -> None:
        try:
            with self.transaction() as db:
                self.upgrade(db.connection())
        except DatabaseError as error:
            raise HongbiError(f"Cannot open {self.name}: {first_line(error)}.") from error

    def upgrade(self, connection: Connection) -> None:
        """Of replicas that start together, one migrates while the others wait."""
        exclude_others(connection, "schema")
        if schema.is_current(found := schema.revision_of(connection)):
            return
        if found:
            log.info("Migrating the database. A copy is in its schema %s.", snapshots.take(connection, found))
        elif not snapshots.exists(connection, SCHEMA):
            connection.execute(text(f"CREATE SCHEMA {SCHEMA}"))
        schema.upgrade(connection)

    def restore(self, copy: str) -> str:
        """Puts a copy from before a migration in service. Returns the name of what it replaced."""
        with self.transaction() as db:
            require_unused(db.connection())
            return snapshots.restore(db.connection(), copy)

    def _purge(self, users: Sequence[int]) -> None:
        """The planner's statistics hold samples of each column, so they are drawn again."""
        with self.transaction() as db:
            tables = [*Base.metadata.tables, *snapshots.erase(db.connection(), users)]
        with self.explained(), self.engine.connect() as connection:
            vacuum = f"VACUUM (ANALYZE, TRUNCATE false) {', '.join(tables)}"
            connection.execution_options(isolation_level="AUTOCOMMIT").execute(text(vacuum))

    def _explain(self, error: SQLAlchemyError) -> HongbiError | None:
        if isinstance(error, TimeoutError):
            return StoreBusyError("unreachable", "all connections are in use")
        if not isinstance(error, DBAPIError):
            return None
        match error.orig:
            case psycopg.errors.DiskFull():
                return StoreBusyError("full")
            case psycopg.errors.LockNotAvailable() | psycopg.errors.DeadlockDetected():
                return StoreBusyError("locked")
            case psycopg.DataError(sqlstate=None):  # The driver's own refusal.
                return HongbiError("PostgreSQL cannot hold a text with a NUL character in it; take that out.")
            case psycopg.OperationalError(sqlstate=state) if not (state or "").startswith("54"):  # 54: too large.
                return StoreBusyError("unreachable", first_line(error))
        return StoreBusyError("unreachable", first_line(error)) if error.connection_invalidated else None


def require_unused(connection: Connection) -> None:
    exclude_others(connection, "schema")
    others = "datname = current_database() AND application_name = :name AND pid <> pg_backend_pid()"
    if connection.scalar(text(f"SELECT count(*) FROM pg_stat_activity WHERE {others}"), {"name": SCHEMA}):
        raise HongbiError("The PostgreSQL database is in use; stop every replica first.")


def first_line(error: DBAPIError) -> str:
    """The others may quote a row."""
    return " ".join(str(error.orig).partition("\n")[0].removeprefix("connection failed: ").split())


def _parse(url: SecretStr) -> dict[str, Any]:
    """No error quotes the URL. An unescaped password would spill into the parts that are shown."""
    value = url.get_secret_value().strip()
    try:
        parts = conninfo_to_dict(value) if value.startswith(("postgresql://", "postgres://")) else {}
    except (psycopg.Error, ValueError):
        parts = {}
    spilt = "@" in f"{parts.get('host')}{parts.get('dbname')}" or re.search(r"[^\d,]", str(parts.get("port", "")))
    if spilt or not parts.get("dbname"):
        raise HongbiError(_UNREADABLE)
    return parts


def _leave_standby(context: ExceptionContext) -> None:
    """After a failover the server may have become read-only, and a new connection finds its successor."""
    if isinstance(context.original_exception, psycopg.errors.ReadOnlySqlTransaction):
        context.is_disconnect = True


def _configure(connection: psycopg.Connection, _: object) -> None:
    server = connection.info
    if server.server_version < OLDEST * 10_000 or server.parameter_status("server_encoding") != "UTF8":
        connection.close()
        raise HongbiError(f"Hongbi needs PostgreSQL {OLDEST} or later, and a database made with ENCODING 'UTF8'.")
    values = _SESSION | {"lock_timeout": round(1000 * base.LOCK_WAIT)}
    connection.execute("; ".join(f"SET {name} = {value}" for name, value in values.items()).encode())
    connection.commit()
