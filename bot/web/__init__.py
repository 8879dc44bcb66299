"""The web server: the try-it page."""

from bot.web.server import listen, serving

__all__ = ["listen", "serving"]
