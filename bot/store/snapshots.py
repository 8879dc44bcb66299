"""Copies of PostgreSQL's schema from before a migration. They stay in the database, where every replica's
``/forget`` reaches them.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlalchemy import Connection, MetaData, Table, func, inspect, select, text

from bot.store import backups, schema
from bot.store.dialects import exclude_others
from engine import HongbiError

SCHEMA = "hongbi"
_MODELS = "model_files"
"""In no copy, since a user cannot be erased from a model."""
_COPY = rf"^{SCHEMA}_\d{{8}}_\d{{6}}_\d{{6}}_before_(migration|restore)$"


def exists(connection: Connection, name: str) -> bool:
    return inspect(connection).has_schema(name)


def names(connection: Connection) -> list[str]:
    """Newest first."""
    query = text("SELECT nspname FROM pg_namespace WHERE nspname ~ :copy ORDER BY 1 DESC")
    return list(connection.scalars(query, {"copy": _COPY}))


def take(connection: Connection, revision: str) -> str:
    """The migrations build it, so it is whole, with its own indexes and sequences. Writers wait meanwhile."""
    name, live = _name("migration"), MetaData()
    live.reflect(connection)
    tables = [table for table in live.sorted_tables if table.name not in ("alembic_version", _MODELS)]
    connection.execute(text(f"LOCK TABLE {', '.join(table.name for table in tables)} IN EXCLUSIVE MODE"))
    reached = {table.name: connection.scalar(select(func.nextval(ids))) for table, ids in _serials(connection, tables)}
    connection.execute(text(f"CREATE SCHEMA {name}"))
    with _inside(connection, name):
        schema.upgrade(connection, revision)
        for table in tables:
            listed = ", ".join(f'"{column.name}"' for column in table.columns)
            connection.execute(text(f"INSERT INTO {table.name} ({listed}) SELECT {listed} FROM {SCHEMA}.{table.name}"))
        continue_ids(connection, tables, reached)
        _drop_in_flight(connection)
    _prune(connection, "migration")
    return name


def restore(connection: Connection, name: str) -> str:
    if name not in (known := names(connection)):
        listed = f"; it has {', '.join(known)}" if known else ""
        raise HongbiError(f"PostgreSQL has no copy of that name{listed}. A file from pg_dump goes back by pg_restore.")
    replaced = _name("restore")
    if inspect(connection).has_table(_MODELS, name):
        connection.execute(text(f"INSERT INTO {name}.{_MODELS} SELECT * FROM {_MODELS}"))
    connection.execute(text(f"TRUNCATE {_MODELS}"))
    _drop_in_flight(connection)
    connection.execute(text(f"ALTER SCHEMA {SCHEMA} RENAME TO {replaced}"))
    connection.execute(text(f"ALTER SCHEMA {name} RENAME TO {SCHEMA}"))
    _prune(connection, "restore")
    return replaced


def erase(connection: Connection, users: Sequence[int]) -> list[str]:
    """Takes the users out of every copy. Returns the copies' tables."""
    exclude_others(connection, "schema")
    found = []
    for name in names(connection) if users else ():
        tables = inspect(connection).get_table_names(name)
        found += [f"{name}.{table}" for table in tables]
        with _inside(connection, name):
            for table, statement in backups.ERASURE:
                if table in tables:
                    connection.execute(text(statement), [{"user": user} for user in users])
    return found


def continue_ids(connection: Connection, tables: Sequence[Table], reached: Mapping[str, int | None]) -> None:
    """After rows were copied in with their ids. Ids that had been ``reached`` and deleted are not used again."""
    for table, sequence in _serials(connection, tables):
        if last := max(connection.scalar(select(func.max(table.c.id))) or 0, reached.get(table.name) or 0):
            connection.execute(select(func.setval(sequence, last)))


def _serials(connection: Connection, tables: Sequence[Table]) -> list[tuple[Table, object]]:
    sequences = ((table, func.pg_get_serial_sequence(table.name, "id")) for table in tables if "id" in table.c)
    return [(table, sequence) for table, sequence in sequences if connection.scalar(select(sequence))]


def _drop_in_flight(connection: Connection) -> None:
    tables = inspect(connection).get_table_names()
    for rows in backups.IN_FLIGHT:
        if rows.split()[0] in tables:
            connection.execute(text(f"DELETE FROM {rows}"))


def _name(event: str) -> str:
    return f"{SCHEMA}_{datetime.now(UTC):%Y%m%d_%H%M%S_%f}_before_{event}"


def _prune(connection: Connection, event: str) -> None:
    for name in [name for name in names(connection) if name.endswith(event)][backups.KEEP :]:
        connection.execute(text(f"DROP SCHEMA {name} CASCADE"))


@contextmanager
def _inside(connection: Connection, name: str) -> Iterator[None]:
    """A failure ends the transaction, and the setting with it."""
    connection.execute(text(f"SET LOCAL search_path = {name}"))
    yield
    connection.execute(text(f"SET LOCAL search_path = {SCHEMA}"))
