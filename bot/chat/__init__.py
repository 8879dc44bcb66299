"""The Telegram bot."""

from bot.chat.server import serve

__all__ = ["serve"]
