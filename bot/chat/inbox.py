"""Updates are stored before they are confirmed, and each takes effect once.

A handler's changes, its replies and the erasing of its update are one transaction.
"""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Self
from weakref import WeakKeyDictionary

from sqlalchemy import bindparam, null
from sqlalchemy import update as change
from telegram import Update
from telegram.error import TelegramError

from bot.chat.client import persist
from bot.chat.handlers.basics import apologise, ignore, slow_down
from bot.chat.intake import Arrival, store_updates
from bot.chat.keeper import Keeper
from bot.chat.outbox import Outbox
from bot.chat.queues import queue_for
from bot.chat.routes import route
from bot.chat.turn import Handler, Response, Services, Turn
from bot.logs import describe
from bot.priority import give_way
from bot.store import StoreBusyError
from bot.store.claims import INBOX
from bot.store.tables import Incoming

log = logging.getLogger(__name__)

Kind = Literal["message", "press", "inline", "other"]
Observer = Callable[[Kind, float], None]

MAX_ATTEMPTS = 3
QUICK_THREADS = 16
RESPOND_WITHIN = 15.0
_KINDS: dict[str, Kind] = {
    "message": "message",
    "edited_message": "message",
    "callback_query": "press",
    "inline_query": "inline",
}
_UNHANDLED = change(Incoming).where(Incoming.id == bindparam("row"), Incoming.lane.is_not(None))
_COUNT, _ERASE = _UNHANDLED.values(attempts=bindparam("count")), _UNHANDLED.values(payload=null(), lane=null())


@dataclass
class _Attempt:
    row: Incoming
    number: int
    counted: bool = False


class Inbox:
    def __init__(self, services: Services, keeper: Keeper, outbox: Outbox, observe: Observer) -> None:
        self._services, self._keeper, self._outbox, self._observe = services, keeper, outbox, observe
        self._queue = queue_for(keeper, INBOX, self._work)
        self._parsed = WeakKeyDictionary[Incoming, Update]()
        # A press never queues behind the engine, whose spare thread fills the core of one that waits for the disk.
        # Updates that failed before run one at a time, so that one which kills the process cannot take another
        # down with it twice.
        self._slow = ThreadPoolExecutor((os.cpu_count() or 1) + 1, "engine", give_way, (5,))
        self._quick = ThreadPoolExecutor(QUICK_THREADS, "handler")
        self._suspects = ThreadPoolExecutor(1, "suspect")

    async def __aenter__(self) -> Self:
        await self._queue.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._queue.__aexit__(*error)
        for threads in (self._slow, self._quick, self._suspects):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)

    async def accept(self, payloads: list[dict[str, Any]], *, patient: bool = True) -> None:
        """When this returns, the updates that need an answer are on disk, and Telegram may be told."""
        if payloads:
            storing = partial(store_updates, self._services, payloads)
            for arrival in await self._keeper.transact(storing, patient=patient):
                self._start(arrival)

    async def try_to_accept(self, payload: dict[str, Any]) -> bool:
        """False if the database is in trouble. What it stores is handled even if the caller has gone."""

        async def attempt() -> bool:
            try:
                await self.accept([payload], patient=False)
            except StoreBusyError:
                return False
            return True

        return await asyncio.shield(self._queue.spawn(attempt()))

    def _start(self, arrival: Arrival) -> None:
        row, update = arrival
        self._parsed[row] = update
        if row.acknowledged and update.callback_query:
            self._respond(update.callback_query.answer)
        self._queue.offer(row, urgent=not row.slow)

    async def _work(self, row: Incoming) -> None:
        payload = row.payload or {}
        if row.lane and ("edited_message" in payload or "reply_to_message" in payload.get("message", ())):
            await self._outbox.finished(row.lane)  # It may be about a message that is still being sent.
        for number in range(row.attempts + 1, MAX_ATTEMPTS + 2):
            threads: Executor = self._suspects if number > 1 else self._slow if row.slow else self._quick
            try:
                turn = await self._keeper.run(partial(self._handle, _Attempt(row, number)), threads)
            except Exception as error:
                log.error("An update failed (attempt %d): %s", number, describe(error))
                continue
            if turn:
                if turn.response and not row.acknowledged:
                    self._respond(turn.response)
                self._outbox.send(turn.calls)
                kind: Kind = next((_KINDS[name] for name in payload if name in _KINDS), "other")
                self._observe(kind, time.time() - row.created_at)
            return
        await self._keeper.transact(lambda db: db.connection().execute(_ERASE, {"row": row.id}))

    def _handle(self, attempt: _Attempt) -> Turn | None:
        """None if it has been handled: by a replica that took this one for dead, or in a commit that went unheard."""
        store, row = self._keeper.store, attempt.row
        if not attempt.counted:
            with store.explained(), store.engine.begin() as connection:
                if not connection.execute(_COUNT, {"row": row.id, "count": attempt.number}).rowcount:
                    return None
            attempt.counted = True
        update = self._parsed.get(row) or Update.de_json(row.payload or {}, self._services.bot)
        with store.transaction() as db:
            turn = Turn(self._services, db, update)
            _handler(attempt, turn)(turn)
            if not db.connection().execute(_ERASE, {"row": row.id}).rowcount:
                db.rollback()
                return None
        return turn

    def _respond(self, response: Response) -> None:
        async def respond() -> None:
            with suppress(TelegramError):  # It came too late; what the press chose is stored all the same.
                await persist(response, RESPOND_WITHIN)

        self._queue.add(object(), respond)


def _handler(attempt: _Attempt, turn: Turn) -> Handler:
    if attempt.number > MAX_ATTEMPTS:
        log.error("An update failed %d times, and is set aside.", MAX_ATTEMPTS)
        return apologise
    if attempt.row.over_limit:
        return partial(slow_down, limit=attempt.row.over_limit)
    way = route(turn)
    return way.handler if way else ignore
