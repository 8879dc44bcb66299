"""The web server: the try-it page, the APIs, the review console, health and metrics."""

from bot.web.access import audience
from bot.web.monitoring import observe_update
from bot.web.server import serving

__all__ = ["audience", "observe_update", "serving"]
