"""Sends the stored calls to Telegram, in order within each chat. One is deleted only after it was made."""

import asyncio
import logging
import time
from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from sqlalchemy import delete, select
from sqlalchemy.orm import Session
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.client import Client, persist
from bot.chat.keeper import Keeper
from bot.chat.lanes import Lanes
from bot.store.groups import move_group
from bot.store.tables import Card, Outgoing, Post, Role

log = logging.getLogger(__name__)

CONNECTIONS = 16
GIVE_UP_AFTER = 24 * 3600.0
CLEAR_AFTER: dict[Role, float] = {"notice": 300, "card": 1800, "line": 1800, "prompt": 1800, "request": 24 * 3600}
"""How many seconds an unanswered message of the bot's stays in a group."""
CLEAR_AFTER["review"] = 24 * 3600  # In private too: it shows sentences that their writers may have erased since.


class Outbox(Lanes):
    def __init__(self, bot: Client, keeper: Keeper) -> None:
        super().__init__()
        self._bot, self._keeper = bot, keeper
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def __aenter__(self) -> Self:
        self.send(await self._keeper.transact(lambda db: db.scalars(select(Outgoing).order_by(Outgoing.id)).all()))
        return self

    def send(self, calls: Iterable[Outgoing]) -> None:
        for call in calls:
            self.add(call.chat_id, partial(self._deliver, call))

    async def _deliver(self, call: Outgoing) -> None:
        if call.role == "farewell":
            await self._keeper.run(partial(self._keeper.store.scrub, rebuild=True))
        sent = await self._attempt(call)
        self.send(await self._keeper.transact(partial(_settle, call, sent)))
        if call.role == "farewell":  # The farewell's own row named the user too.
            await self._keeper.run(self._keeper.store.scrub)

    async def _attempt(self, call: Outgoing) -> object:
        """Telegram's result, or its refusal."""
        try:
            return await persist(partial(self._call, call), GIVE_UP_AFTER)
        except TelegramError as error:
            # Blocked users, deleted messages and unchanged edits are everyday refusals.
            everyday = isinstance(error, Forbidden | ChatMigrated) or not call.method.startswith("send")
            reason = error.message if isinstance(error, BadRequest) else type(error).__name__
            log.log(logging.DEBUG if everyday else logging.WARNING, "Telegram refused %s: %s", call.method, reason)
            return error

    async def _call(self, call: Outgoing) -> object:
        """A card that others would see is dropped if ``/forget`` has taken its row while it waited."""
        public = call.card_id and (call.role == "request" or call.chat_id < 0)
        if public and not await self._keeper.transact(lambda db: db.scalar(select(Outgoing.id).filter_by(id=call.id))):
            return None
        async with self._connections:
            return await self._bot.call(call.method, call.params, call.file)


def _settle(call: Outgoing, result: object, db: Session) -> list[Outgoing]:
    """Take the call out of the outbox. Returns the calls that take its place."""
    db.execute(delete(Outgoing).filter_by(id=call.id))
    follow = []
    if isinstance(result, dict):
        _remember(db, call, result["message_id"])
    elif isinstance(result, ChatMigrated):
        move_group(db, call.chat_id, result.new_chat_id)
        if call.method == "sendMessage":  # Message ids do not carry over.
            params = call.params | {"chat_id": result.new_chat_id, "reply_parameters": None}
            follow = [_again(params, role=call.role, card_id=call.card_id, revision=call.revision)]
    elif isinstance(result, TelegramError) and call.fallback and not _has_twin(db, call):
        follow = [_again(call.fallback, role="request" if call.role == "request" else "notice")]
    db.add_all(follow)
    return follow


def _has_twin(db: Session, call: Outgoing) -> bool:
    """Whether another copy of a request has reached someone, or still may."""
    twins = (select(table.chat_id).filter_by(card_id=call.card_id, role="request") for table in (Post, Outgoing))
    return call.role == "request" and any(db.scalar(query) for query in twins)


def _again(params: dict[str, Any], **about: object) -> Outgoing:
    return Outgoing(chat_id=params["chat_id"], method="sendMessage", params=params, **about)


def _remember(db: Session, call: Outgoing, message_id: int) -> None:
    if call.role not in CLEAR_AFTER:
        return
    clear_at = time.time() + CLEAR_AFTER[call.role] if call.chat_id < 0 or call.role == "review" else None
    card_id = db.scalar(select(Card.id).filter_by(id=call.card_id))
    if card_id or clear_at:
        place = {"chat_id": call.chat_id, "message_id": message_id}
        db.merge(Post(**place, role=call.role, card_id=card_id, revision=call.revision, clear_at=clear_at))
