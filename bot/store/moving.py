"""From SQLite to PostgreSQL, in one transaction."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, Table, delete, insert, select, text
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from bot.store import backups, snapshots
from bot.store.base import StoreBusyError
from bot.store.database import open_store
from bot.store.models import Duty
from bot.store.postgres import PostgresStore, first_line, require_unused
from bot.store.schema import NewerSchemaError
from bot.store.sqlite import FILE_NAME
from bot.store.tables import Base
from engine import HongbiError

_BATCH = 2000


def move(target: PostgresStore, add_models: Callable[[Session], None]) -> tuple[dict[str, int], Path]:
    """Moves the database in the target's data folder. Returns the rows of each table, and where the file went."""
    path = target.data_dir / FILE_NAME
    if not path.exists():
        raise HongbiError(f"There is no database at {path}; check the setting data_dir.")
    with open_store(target.data_dir) as store, store.transaction() as old:
        source = old.connection()
        try:
            with store.explained():
                source.exec_driver_sql("PRAGMA journal_mode=DELETE")  # Refused while another program has it open.
                source.exec_driver_sql("BEGIN EXCLUSIVE")
        except StoreBusyError as error:
            raise HongbiError(f"{path} is in use; stop the bot, and then move it.") from error
        try:
            with target.transaction() as db:
                require_unused(db.connection())
                target.upgrade(db.connection())
                counts = _fill(source, db.connection(), path)
                add_models(db)
        except (DatabaseError, NewerSchemaError) as error:
            cause = first_line(error) if isinstance(error, DatabaseError) else error
            raise HongbiError(f"Nothing was moved to {target.name}: {cause}.") from error
    return counts, backups.retire(path)


def _fill(source: Connection, target: Connection, path: Path) -> dict[str, int]:
    tables = Base.metadata.sorted_tables
    target.execute(delete(Duty))  # A replica that only started has left these.
    if any(target.execute(select(table).limit(1)).first() for table in tables):
        raise HongbiError(
            f"PostgreSQL holds Hongbi's data already, so nothing was moved. Name an empty database, or take {path} "
            "away if it has been moved before."
        )
    counts = {table.name: _copy(source, target, table) for table in tables}
    reached = {name: last for name, last in source.execute(text("SELECT name, seq FROM sqlite_sequence"))}  # noqa: C416
    snapshots.continue_ids(target, tables, reached)
    target.execute(text(f"ANALYZE {', '.join(counts)}"))
    return counts


def _copy(source: Connection, target: Connection, table: Table) -> int:
    count = 0
    with source.execute(select(table).execution_options(yield_per=_BATCH)) as rows:
        for batch in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in batch])
            count += len(batch)
    return count
