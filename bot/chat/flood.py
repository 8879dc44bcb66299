"""How much one sender may ask in a minute."""

import time
from dataclasses import dataclass
from functools import lru_cache, partial

from telegram import Update

from bot.chat.handlers.basics import ignore, slow_down
from bot.chat.turn import Handler
from bot.chat.writing import Writing

MESSAGES_A_MINUTE = 30
GROUP_COMMANDS_A_MINUTE = 10
"""Telegram lets the bot send a group 20 messages a minute, and one member must not use them all."""
TAPS_A_MINUTE = 120
"""For button presses; and apart from them for inline queries, which come with each keystroke."""
_SENDERS = 10_000


@dataclass
class _Minute:
    start: float = 0
    count: int = 0


class Flood:
    def __init__(self) -> None:
        self._minute = lru_cache(_SENDERS)(lambda *_: _Minute())

    def refusal(self, update: Update) -> Handler | None:
        """What to do instead, past the rate. Messages count by their own date, so a backlog is no flood."""
        message, sender = update.message or update.edited_message, update.effective_sender
        if not sender or update.my_chat_member:
            return None
        now = (message.edit_date or message.date).timestamp() if message else time.time()
        in_group = message is not None and message.chat_id < 0
        limit = MESSAGES_A_MINUTE if message else TAPS_A_MINUTE
        if message and in_group and Writing.of(message).command:
            limit = GROUP_COMMANDS_A_MINUTE
        minute = self._minute(sender.id, limit, in_group, update.inline_query is None)
        if abs(now - minute.start) >= 60:
            minute.start, minute.count = now, 0
        minute.count += 1
        if minute.count <= limit:
            return None
        return ignore if message and minute.count > limit + 1 else partial(slow_down, limit=limit)
