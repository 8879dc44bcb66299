"""What a message says: its text or caption, its command, and the parts that Telegram marks as not prose."""

import re
from dataclasses import dataclass

from telegram import Message, MessageEntity

from bot.chat.markup import head
from engine.text.segments import Span

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?[\s\u3000]*", re.ASCII)
_NOT_PROSE = {
    MessageEntity.CODE,
    MessageEntity.PRE,
    MessageEntity.URL,
    MessageEntity.TEXT_LINK,
    MessageEntity.EMAIL,
    MessageEntity.MENTION,
    MessageEntity.TEXT_MENTION,
    MessageEntity.HASHTAG,
}


@dataclass(frozen=True, slots=True)
class Writing:
    """``text`` is what follows the command, if there is one. ``addressee`` is the bot that the command names."""

    text: str
    protected: tuple[Span, ...] = ()
    command: str | None = None
    addressee: str | None = None

    @classmethod
    def of(cls, message: Message) -> "Writing":
        """A forwarded command is only text."""
        whole = message.text or message.caption or ""
        command = None if message.forward_origin else _COMMAND.match(whole)
        skip = command.end() if command else 0

        def position(units: int) -> int:
            return max(0, len(head(whole, units)) - skip)

        entities = (entity for entity in message.entities or message.caption_entities if entity.type in _NOT_PROSE)
        spans = ((position(entity.offset), position(entity.offset + entity.length)) for entity in entities)
        protected = tuple((start, end) for start, end in spans if start < end)
        return cls(whole[skip:], protected, *((command[1].lower(), command[2]) if command else ()))
