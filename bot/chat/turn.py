"""One update in hand. Handlers are plain functions of it, run in a thread and inside a transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar

from sqlalchemy.orm import Session
from telegram import Bot, ChatMember, Message, ReactionTypeEmoji, Update, User
from telegram.constants import ReactionEmoji
from telegram.error import BadRequest, Forbidden

from bot.chat.client import persist
from bot.chat.offer import Offer
from bot.chat.screen import Place, Screen, redrawing
from bot.chat.voice import Voice
from bot.settings import Settings
from bot.store.tables import Card, Group, Learner, Outgoing, Role
from engine import Corrector

T = TypeVar("T")
Handler = Callable[["Turn"], None]
Response = Callable[[], Awaitable[object]]

LOOK_UP_SECONDS = 10.0
DEFAULT_COOLDOWN = 10


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    corrector: Corrector
    bot: Bot
    loop: asyncio.AbstractEventLoop


class Turn:
    """What a handler says goes into ``calls``, and is sent once its changes are stored.

    ``response`` answers a press or an inline query. It is not stored: after a restart it would be too late.
    """

    def __init__(self, services: Services, db: Session, update: Update) -> None:
        self.settings, self.corrector, self.bot = services.settings, services.corrector, services.bot
        self._loop, self.db, self.update = services.loop, db, update
        self.calls: list[Outgoing] = []
        self.press = update.callback_query
        self.response: Response | None = self.press.answer if self.press else None
        self.chat_id = update.effective_chat.id if update.effective_chat else 0
        self.in_group = self.chat_id < 0
        written = update.message or update.edited_message
        self.user = author_of(written) if written else update.effective_user

    @property
    def message(self) -> Message:
        message = self.update.message or self.update.edited_message
        assert message is not None
        return message

    @property
    def replied(self) -> Message | None:
        """In a topic, a message that replies to nothing appears to reply to the topic's creation."""
        replied = self.message.reply_to_message
        return replied if replied and not replied.forum_topic_created else None

    @property
    def pressed_id(self) -> int:
        message = self.press.message if self.press else None
        assert message is not None
        return message.message_id

    @property
    def here(self) -> Place:
        message = self.update.effective_message
        if not isinstance(message, Message):
            return Place(self.chat_id)
        topic = message.message_thread_id if message.is_topic_message else None
        return Place(self.chat_id, topic, None if self.press else message.id)

    @cached_property
    def learner(self) -> Learner:
        """The sender's settings. They are stored only once something refers to them."""
        return self.learner_for(self.user) if self.user else Learner()

    @cached_property
    def t(self) -> Voice:
        return Voice.of(self.learner)

    @property
    def offer(self) -> Offer:
        return Offer.of(self.settings, self.learner)

    @cached_property
    def group(self) -> Group:
        return self.db.get(Group, self.chat_id) or Group(id=self.chat_id, cooldown=DEFAULT_COOLDOWN)

    @property
    def is_maintainer(self) -> bool:
        """In a group a maintainer is a member like any other."""
        return not self.in_group and self.learner.id in self.settings.telegram.maintainers

    def learner_for(self, user: User) -> Learner:
        learner = self.db.get(Learner, user.id) or Learner(id=user.id)
        learner.telegram_language = user.language_code or learner.telegram_language
        return learner

    def link(self, payload: str) -> str:
        """Opens the private chat with ``/start payload``."""
        return f"{self.bot.link}?start={payload}"

    def look_up(self, call: Callable[[], Awaitable[T]]) -> T:
        return asyncio.run_coroutine_threadsafe(persist(call, LOOK_UP_SECONDS), self._loop).result()

    def is_admin(self, user_id: int | None = None) -> bool:
        """Whether the sender, or another user, runs this group. An anonymous admin writes as the group."""
        if self.user is None and user_id is None:
            return self.message.sender_chat == self.message.chat
        try:
            member = self.look_up(partial(self.bot.get_chat_member, self.chat_id, user_id or self.learner.id))
        except (BadRequest, Forbidden):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    def queue(self, call: Outgoing) -> None:
        self.db.add(call)
        self.calls.append(call)

    def call(self, method: str, chat_id: int, file: bytes | None = None, **params: Any) -> None:
        self.queue(Outgoing(chat_id=chat_id, method=method, params={"chat_id": chat_id, **params}, file=file))

    def send(
        self,
        screen: Screen,
        place: Place | None = None,
        *,
        role: Role | None = None,
        card: Card | None = None,
        fallback: dict[str, Any] | None = None,
    ) -> None:
        place = place or self.here
        call = Outgoing(chat_id=place.chat_id, method="sendMessage", params=screen.at(place), fallback=fallback)
        call.role, call.card_id, call.revision = role, card.id if card else None, card.revision if card else None
        self.queue(call)

    def edit(self, screen: Screen, chat_id: int, message_id: int) -> None:
        self.queue(redrawing(screen, chat_id, message_id))

    def show(self, screen: Screen, role: Role | None = None) -> None:
        """In place of the pressed message, or else as a reply."""
        if self.press:
            self.edit(screen, self.chat_id, self.pressed_id)
        else:
            self.send(screen, role=role)

    def tell(self, key: str, **values: str | int) -> None:
        """A short notice: over the pressed button, or as a reply that a group does not keep."""
        if self.press:
            self.response = partial(self.press.answer, self.offer.say(key, **values), show_alert=self.in_group)
        else:
            self.send(Screen(self.offer.say(key, **values)), role="notice")

    def mark(self) -> None:
        """The quiet sign that a message was dealt with."""
        reaction = ReactionTypeEmoji(ReactionEmoji.WRITING_HAND).to_dict()
        self.call("setMessageReaction", self.chat_id, message_id=self.message.id, reaction=[reaction])


def author_of(message: Message) -> User | None:
    """None for anonymous admins and channels, which all share one stand-in user."""
    return None if message.sender_chat else message.from_user
