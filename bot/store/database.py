"""Opening the database that the settings name."""

from contextlib import ExitStack
from pathlib import Path

from pydantic import SecretStr

from bot.store.base import Store, StoreBusyError
from bot.store.schema import NewerSchemaError
from bot.store.sqlite import FILE_NAME, SqliteStore
from engine import HongbiError


def connect(data_dir: Path, url: SecretStr | None = None) -> Store:
    """PostgreSQL at ``url``, or else SQLite in ``data_dir``, as it is. Close it, or use it in ``with``."""
    if url is None:
        return SqliteStore(data_dir)
    from bot.store.postgres import PostgresStore  # Its driver is slow to load.

    return PostgresStore(data_dir, url)


def open_store(data_dir: Path, url: SecretStr | None = None) -> Store:
    """The same, made or brought up to date."""
    with ExitStack() as on_failure:
        store = on_failure.enter_context(connect(data_dir, url))
        if store.shared and (left := data_dir / FILE_NAME).exists():  # Or its learners would seem to have vanished.
            raise HongbiError(
                f"database_url is set, but there is a database at {left} too; "
                "bring it over with `hongbi move-database`, or take the file away."
            )
        try:
            store.migrate()
        except (StoreBusyError, NewerSchemaError) as error:
            cause = str(error).removesuffix(".").replace("The database", "it", 1)
            raise HongbiError(f"Cannot open {store.name}: {cause}.") from error
        on_failure.pop_all()
    return store
