"""The Telegram bot."""

from bot.chat.server import Server

__all__ = ["Server"]
