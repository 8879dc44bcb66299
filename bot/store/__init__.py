"""What the bot keeps, in one SQL database."""

from bot.store import models
from bot.store.base import Store, StoreBusyError
from bot.store.database import connect, open_store
from bot.store.tables import Pair

__all__ = ["Pair", "Store", "StoreBusyError", "connect", "models", "open_store"]
