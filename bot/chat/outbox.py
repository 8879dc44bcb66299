"""Sends the stored calls to Telegram, in order within each chat. One is deleted only after it was made."""

import asyncio
import itertools
import logging
import time
from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from sqlalchemy import Connection, Executable, bindparam, delete, select
from sqlalchemy.orm import Session
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.client import Client, persist
from bot.chat.keeper import Keeper
from bot.chat.queues import queue_for
from bot.logs import describe
from bot.store.claims import OUTBOX
from bot.store.dialects import Inserter, upserting
from bot.store.groups import move_group
from bot.store.tables import Card, Outgoing, Post, Role

log = logging.getLogger(__name__)

CONNECTIONS = 16
GIVE_UP_AFTER = 24 * 3600.0
CLEAR_AFTER: dict[Role, float] = {"notice": 300, "card": 1800, "line": 1800, "prompt": 1800, "request": 24 * 3600}
"""How many seconds an unanswered message of the bot's stays in a group."""
CLEAR_AFTER["review"] = 24 * 3600  # In private too: it shows sentences that their writers may have erased since.
_DELETE = delete(Outgoing).where(Outgoing.id == bindparam("call"))
_CARD = select(Card.id).where(Card.id == bindparam("card")).with_for_update(read=True, key_share=True)


class _TakenOver(Exception):
    """The call is no longer this replica's to make."""


class Outbox:
    def __init__(self, bot: Client, keeper: Keeper) -> None:
        self._bot, self._keeper = bot, keeper
        self._queue = queue_for(keeper, OUTBOX, self._deliver)
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def __aenter__(self) -> Self:
        await self._queue.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._queue.__aexit__(*error)

    def send(self, calls: Iterable[Outgoing]) -> None:
        for call in calls:
            self._queue.offer(call)

    async def finished(self, chat_id: int) -> None:
        """Waits for the chat's present calls."""
        await self._queue.finished(chat_id)

    async def _deliver(self, call: Outgoing) -> None:
        if call.role == "farewell":
            await self._keeper.run(self._keeper.store.purge)
        try:
            sent = await self._attempt(call)
            self.send(await self._keeper.transact(partial(_settle, call, sent)))
        except _TakenOver:
            return
        except Exception as error:  # Left in the outbox, it would be sent again and again.
            log.error("A reply was not recorded: %s", describe(error))
            await self._keeper.transact(partial(_settle, call, None))
        if call.role == "farewell":  # The farewell's own row named the user too.
            await self._keeper.run(self._keeper.store.scrub)

    async def _attempt(self, call: Outgoing) -> object:
        """Telegram's result, or its refusal."""
        tries = itertools.count()
        try:
            return await persist(lambda: self._call(call, again=next(tries) > 0), GIVE_UP_AFTER)
        except TelegramError as error:
            # Blocked users, deleted messages and unchanged edits are everyday refusals.
            everyday = isinstance(error, Forbidden | ChatMigrated) or not call.method.startswith("send")
            reason = error.message if isinstance(error, BadRequest) else type(error).__name__
            log.log(logging.DEBUG if everyday else logging.WARNING, "Telegram refused %s: %s", call.method, reason)
            return error

    async def _call(self, call: Outgoing, *, again: bool) -> object:
        """A card that others would see is dropped if ``/forget`` has taken its row while it waited."""
        public = call.card_id and (call.role == "request" or call.chat_id < 0)
        if public and not await self._keeper.transact(lambda db: db.scalar(select(Outgoing.id).filter_by(id=call.id))):
            return None
        waited = again or self._connections.locked()
        async with self._connections:
            if waited and not await self._queue.is_ours(call):
                raise _TakenOver
            return await self._bot.call(call.method, call.params, call.file)


def _settle(call: Outgoing, result: object, db: Session) -> list[Outgoing]:
    """Take the call out of the outbox. Returns the calls that take its place."""
    was_there = db.connection().execute(_DELETE, {"call": call.id}).rowcount
    follow = []
    if isinstance(result, dict):
        _remember(db.connection(), call, result["message_id"])
    elif isinstance(result, ChatMigrated):
        move_group(db, call.chat_id, result.new_chat_id)
        if was_there and call.method == "sendMessage":  # Message ids do not carry over.
            params = call.params | {"chat_id": result.new_chat_id, "reply_parameters": None}
            follow = [_again(params, role=call.role, card_id=call.card_id, revision=call.revision)]
    elif was_there and isinstance(result, TelegramError) and call.fallback and not _has_twin(db, call):
        follow = [_again(call.fallback, role="request" if call.role == "request" else "notice")]
    db.add_all(follow)
    return follow


def _has_twin(db: Session, call: Outgoing) -> bool:
    """Whether another copy of a request has reached someone, or still may."""
    twins = (select(table.chat_id).filter_by(card_id=call.card_id, role="request") for table in (Post, Outgoing))
    return call.role == "request" and any(db.scalar(query) for query in twins)


def _again(params: dict[str, Any], **about: object) -> Outgoing:
    return Outgoing(chat_id=params["chat_id"], method="sendMessage", params=params, **about)


def _remember(connection: Connection, call: Outgoing, message_id: int) -> None:
    if call.role not in CLEAR_AFTER:
        return
    clear_at = time.time() + CLEAR_AFTER[call.role] if call.chat_id < 0 or call.role == "review" else None
    card_id = connection.scalar(_CARD, {"card": call.card_id})
    if card_id or clear_at:
        about = {"role": call.role, "card_id": card_id, "revision": call.revision, "clear_at": clear_at}
        connection.execute(_posting(connection), {"chat_id": call.chat_id, "message_id": message_id} | about)


@upserting
def _posting(insert: Inserter) -> Executable:
    adding = insert(Post)
    newer = {name: adding.excluded[name] for name in ("role", "card_id", "revision", "clear_at")}
    return adding.on_conflict_do_update(index_elements=[Post.chat_id, Post.message_id], set_=newer)
