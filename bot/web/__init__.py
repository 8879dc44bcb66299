"""The web server: the try-it page and the review console."""

from bot.web.server import listen, serving

__all__ = ["listen", "serving"]
