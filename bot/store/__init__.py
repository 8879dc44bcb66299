"""What the bot keeps, in one SQL database."""

from bot.store import models
from bot.store.database import Store, StoreBusyError, open_store
from bot.store.tables import Pair

__all__ = ["Pair", "Store", "StoreBusyError", "models", "open_store"]
