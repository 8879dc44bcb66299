"""Updates are stored before they are confirmed, and each takes effect once.

A handler's changes, its replies and the erasing of its update are one transaction.
"""

import asyncio
import json
import logging
import os
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from sqlalchemy import select
from sqlalchemy import update as change
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session
from telegram import Update
from telegram.error import TelegramError

from bot.chat.client import persist
from bot.chat.flood import Flood
from bot.chat.handlers.basics import apologise, ignore
from bot.chat.keeper import Keeper
from bot.chat.lanes import Lanes
from bot.chat.outbox import Outbox
from bot.chat.routes import Route, route
from bot.chat.turn import Handler, Response, Services, Turn
from bot.logs import describe
from bot.store.tables import Incoming

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
QUICK_THREADS = 16
RESPOND_WITHIN = 15.0
_WHEREABOUTS = ("chat", "date", "message_id", "message_thread_id", "is_topic_message")


@dataclass
class _Job:
    id: int
    update: Update
    attempts: int
    slow: bool
    instead: Handler | None = None
    counted: bool = False
    acknowledged: bool = False


class Inbox(Lanes):
    def __init__(self, services: Services, keeper: Keeper, outbox: Outbox) -> None:
        super().__init__()
        self._services, self._keeper, self._outbox = services, keeper, outbox
        self._flood = Flood()
        # A press never queues behind the engine. Updates that failed before run one at a time, so that
        # one which kills the process cannot take another down with it twice.
        self._slow = ThreadPoolExecutor(os.cpu_count(), "engine", _give_way)
        self._quick = ThreadPoolExecutor(QUICK_THREADS, "handler")
        self._suspects = ThreadPoolExecutor(1, "suspect")

    async def __aenter__(self) -> Self:
        self._start(await self._keeper.transact(self._unfinished))
        return self

    async def __aexit__(self, *error: object) -> None:
        await super().__aexit__(*error)
        for threads in (self._slow, self._quick, self._suspects):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)

    async def accept(self, payloads: list[dict[str, Any]]) -> None:
        """When this returns, the updates that need an answer are on disk, and Telegram may be told."""
        if payloads:
            self._start(await self._keeper.transact(partial(self._store, payloads)))

    def _store(self, payloads: list[dict[str, Any]], db: Session) -> list[_Job]:
        arrived = {_key(payload): payload for payload in payloads}
        known = set(db.scalars(select(Incoming.key).where(Incoming.key.in_(arrived))))
        routed = [(key, self._route(db, payload)) for key, payload in arrived.items() if key not in known]
        rows = [(Incoming(key=key, payload=_trim(arrived[key], found[1])), found) for key, found in routed if found]
        db.add_all(row for row, _ in rows)
        db.flush()
        return [_Job(row.id, update, 0, way.slow) for row, (update, way) in rows]

    def _unfinished(self, db: Session) -> list[_Job]:
        jobs = []
        for row in db.scalars(select(Incoming).where(Incoming.payload.is_not(None)).order_by(Incoming.id)):
            if found := self._route(db, row.payload or {}):
                jobs.append(_Job(row.id, found[0], row.attempts, found[1].slow))
            else:
                row.payload = None
        return jobs

    def _route(self, db: Session, payload: dict[str, Any]) -> tuple[Update, Route] | None:
        try:
            json.dumps(payload, ensure_ascii=False).encode()  # Half a surrogate pair could not be stored.
            update = Update.de_json(payload, self._services.bot)
            way = route(Turn(self._services, db, update))
        except SQLAlchemyError:
            raise
        except Exception as error:
            log.error("Skipped an update that cannot be read: %s", describe(error))
            return None
        return (update, way) if way else None

    def _start(self, jobs: list[_Job]) -> None:
        for job in jobs:
            update, chat = job.update, job.update.effective_chat
            lane = chat.id if chat else ("inline", update.effective_user)
            job.instead = self._flood.refusal(update)
            # In private, whatever a press has to say also shows on its card, so the spinner need not wait.
            if update.callback_query and chat and chat.id > 0 and (job.slow or self.is_busy(lane)):
                job.acknowledged = True
                self._respond(update.callback_query.answer)
            self.add(lane, partial(self._work, job))

    async def _work(self, job: _Job) -> None:
        message = job.update.edited_message or job.update.message
        if message and (job.update.edited_message or message.reply_to_message):
            await self._outbox.finished(message.chat_id)  # It may be about a message that is still being sent.
        while job.attempts <= MAX_ATTEMPTS + 2:
            job.counted = False
            try:
                turn = await self._keeper.run(partial(self._handle, job), self._threads(job))
            except Exception as error:
                log.error("An update failed (attempt %d): %s", job.attempts, describe(error))
                job.attempts += not job.counted
                continue
            if turn.response and not job.acknowledged:
                self._respond(turn.response)
            self._outbox.send(turn.calls)
            return

    def _threads(self, job: _Job) -> Executor:
        return self._suspects if job.attempts else self._slow if job.slow and not job.instead else self._quick

    def _handle(self, job: _Job) -> Turn:
        store = self._keeper.store
        row = change(Incoming).where(Incoming.id == job.id, Incoming.payload.is_not(None)).returning(Incoming.id)
        if not job.counted:
            with store.transaction() as db:
                db.execute(row.values(attempts=job.attempts + 1))
            job.attempts, job.counted = job.attempts + 1, True
        with store.transaction() as db:
            turn = Turn(self._services, db, job.update)
            _handler(job, turn)(turn)
            if db.scalar(row.values(payload=None)) is None:  # Another process on this database came first.
                db.rollback()
                turn.calls.clear()
        return turn

    def _respond(self, response: Response) -> None:
        async def respond() -> None:
            with suppress(TelegramError):  # It came too late; what the press chose is stored all the same.
                await persist(response, RESPOND_WITHIN)

        self.add(object(), respond)


def _give_way() -> None:
    """Lets presses and replies take a core from the engine at once. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        os.nice(5)


def _handler(job: _Job, turn: Turn) -> Handler:
    if job.attempts > MAX_ATTEMPTS:
        log.error("An update failed %d times, and is set aside.", MAX_ATTEMPTS)
        return apologise if job.attempts == MAX_ATTEMPTS + 1 else ignore
    way = route(turn)
    return job.instead or (way.handler if way else ignore)


def _key(payload: dict[str, Any]) -> str:
    """Ids may restart after a quiet week, so an update is known by its own id and date as well."""
    body: dict[str, Any] = next((value for value in payload.values() if isinstance(value, dict)), {})
    return f"{payload['update_id']}:{body.get('id') or body.get('message_id')}:{body.get('date')}"


def _trim(payload: dict[str, Any], way: Route) -> dict[str, Any]:
    """Without what the handler does not read: the message that it replies to, or the text under a button."""
    unwanted = () if way.reads_reply else ("reply_to_message", "quote")
    kind, body = next((kind, body) for kind, body in payload.items() if isinstance(body, dict))
    body = {name: part for name, part in body.items() if name not in unwanted}
    if "message" in body:
        body["message"] = {name: part for name, part in body["message"].items() if name in _WHEREABOUTS}
    return payload | {kind: body}
