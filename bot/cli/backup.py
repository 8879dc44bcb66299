"""``hongbi backup`` and ``hongbi restore``."""

from pathlib import Path
from typing import Annotated

import typer

from engine import HongbiError


def backup(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A new file, or a folder; by default, backups/ in the data folder."),
    ] = None,
) -> None:
    """Copy the database, even while the bot runs, and print where the copy is."""
    from bot.settings import load_settings
    from bot.store import backups
    from bot.store.database import FILE_NAME

    database = load_settings().data_dir / FILE_NAME
    if not database.exists():
        raise HongbiError(f"There is no database at {database}; check the setting data_dir.")
    print(backups.back_up_to(database, path) if path else backups.back_up(database))


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="A copy that hongbi backup made.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    from bot.settings import load_settings
    from bot.store import backups
    from bot.store.database import FILE_NAME, revisions

    database = load_settings().data_dir / FILE_NAME
    replaced = backups.restore(database, file, revisions())
    print(f"Restored {database}." + (f" What it replaced is in {replaced}." if replaced else ""))
