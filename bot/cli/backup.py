"""``hongbi backup`` and ``hongbi restore``."""

from pathlib import Path
from typing import Annotated

import typer

from engine import HongbiError

_USE_PG_DUMP = (
    "No backup was made: a PostgreSQL database is copied with "
    "`pg_dump --format custom --schema hongbi --file hongbi.dump DATABASE_URL`, which takes the retrained models too."
)


def backup(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A new file, or a folder; by default, backups/ in the data folder."),
    ] = None,
) -> None:
    """Copy the database, even while the bot runs, and print where the copy is."""
    from bot.settings import load_settings
    from bot.store import backups
    from bot.store.sqlite import FILE_NAME

    settings = load_settings()
    if settings.database_url:
        raise HongbiError(_USE_PG_DUMP)
    database = settings.data_dir / FILE_NAME
    if not database.exists():
        raise HongbiError(f"There is no database at {database}; check the setting data_dir.")
    print(backups.back_up_to(database, path) if path else backups.back_up(database))


def restore(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A copy that hongbi backup made; with PostgreSQL, a schema's name.")
    ],
) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    from bot.settings import load_settings
    from bot.store import backups
    from bot.store.schema import revisions
    from bot.store.sqlite import FILE_NAME

    settings = load_settings()
    if settings.database_url:
        from bot.store.postgres import PostgresStore

        with PostgresStore(settings.data_dir, settings.database_url) as store:
            print(f"Restored {file}. What it replaced is in the schema {store.restore(str(file))}.")
        return
    database = settings.data_dir / FILE_NAME
    replaced = backups.restore(database, file, revisions())
    print(f"Restored {database}." + (f" What it replaced is in {replaced}." if replaced else ""))
