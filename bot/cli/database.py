"""``hongbi move-database``."""

from engine import HongbiError


def move_database() -> None:
    """Move the SQLite database and its retrained models to PostgreSQL at database_url. Stop the bot first."""
    from bot.learning.shelf import SharedShelf
    from bot.settings import load_settings
    from bot.store.moving import move
    from bot.store.postgres import PostgresStore

    settings = load_settings()
    if settings.database_url is None:
        raise HongbiError("Set database_url, or HONGBI_DATABASE_URL, to the PostgreSQL database to move to.")
    with PostgresStore(settings.data_dir, settings.database_url) as store:
        counts, copy = move(store, SharedShelf(store).share_kept)
    print(f"Moved to {store.name}: {sum(counts.values()):,} rows, of which {counts['pairs']:,} are pairs.")
    print(f"The old database is now {copy}.")
    print(f"Delete {copy.parent} once you are content: /forget on another machine cannot reach it.")
