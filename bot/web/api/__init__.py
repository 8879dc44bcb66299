"""The JSON API."""

from bot.web.api.routes import Api

__all__ = ["Api"]
