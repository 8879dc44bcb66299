"""The review console. Every address in it is relative, so that a proxy may serve it under any path."""

from bot.web.console.app import make_console

__all__ = ["make_console"]
