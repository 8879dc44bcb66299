"""Which schema a database has, and changing it. Alembic is slow to load, so only a migration does."""

from pathlib import Path

from sqlalchemy import Connection, inspect

import migrations


class NewerSchemaError(Exception):
    def __init__(self) -> None:
        super().__init__("a newer Hongbi wrote it, so upgrade this one")


def revisions() -> list[str]:
    """The schemas that this version knows, newest first. Each migration's file begins with its number."""
    files = Path(migrations.__path__[0], "versions").glob("[0-9]*.py")
    return sorted((file.name.partition("_")[0] for file in files), reverse=True)


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def is_current(revision: str | None) -> bool:
    if revision and revision not in revisions():
        raise NewerSchemaError
    return revision == revisions()[0]


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", migrations.__path__[0].replace("%", "%%"))
    command.upgrade(config, revision)
