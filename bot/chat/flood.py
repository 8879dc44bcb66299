"""How much one sender may ask in a minute. The count is in the database, so it is the same for every replica."""

import hmac
import time
from typing import Any

from sqlalchemy import Connection, Executable, case, func
from telegram import Update

from bot.chat.writing import Writing
from bot.store.dialects import Inserter, upserting
from bot.store.tables import Pace

MESSAGES_A_MINUTE = 30
GROUP_COMMANDS_A_MINUTE = 10
"""Telegram lets the bot send a group 20 messages a minute, and one member must not use them all."""
TAPS_A_MINUTE = 120
"""For button presses; and apart from them for inline queries, which come with each keystroke."""


def count(connection: Connection, update: Update, token: str) -> tuple[int, int]:
    """The sender's limit, and how far past it this update is. Messages count by their own date, so a backlog is no
    flood.
    """
    message, sender = update.message or update.edited_message, update.effective_sender
    if not sender or update.my_chat_member:
        return 0, 0
    now = (message.edit_date or message.date).timestamp() if message else time.time()
    in_group = message is not None and message.chat_id < 0
    limit = MESSAGES_A_MINUTE if message else TAPS_A_MINUTE
    if message and in_group and Writing.of(message).command:
        limit = GROUP_COMMANDS_A_MINUTE
    who = repr((sender.id, limit, in_group, update.inline_query is None))
    key = int.from_bytes(hmac.digest(token.encode(), who.encode(), "sha256")[:7])
    so_far: Any = connection.scalar(_counting(connection), {"key": key, "start": now, "count": 1})
    return limit, max(0, so_far - limit)


@upserting
def _counting(insert: Inserter) -> Executable:
    adding = insert(Pace)
    is_over = func.abs(adding.excluded.start - Pace.start) >= 60
    values = {
        "start": case((is_over, adding.excluded.start), else_=Pace.start),
        "count": case((is_over, 1), else_=Pace.count + 1),
    }
    return adding.on_conflict_do_update(index_elements=[Pace.key], set_=values).returning(Pace.count)
