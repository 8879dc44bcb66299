"""Alembic migrations, which `bot.store.open_store` applies."""
