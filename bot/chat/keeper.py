"""Runs database work off the event loop, and waits out a locked database, a full disk or a lost connection."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar

from sqlalchemy.orm import Session
from telegram import Bot
from telegram.error import TelegramError

from bot.chat.client import persist
from bot.store import Store, StoreBusyError
from bot.store.base import Trouble
from bot.store.claims import Claims

log = logging.getLogger(__name__)
T = TypeVar("T")

THREADS = 4
RETRY_SECONDS = 1.0
ALERT_EVERY = 3600.0
_ALERT = "⚠️ {error} Until then I answer nobody. Telegram keeps messages for 24 hours, and I will resume by myself."


class Keeper:
    def __init__(self, store: Store, bot: Bot, maintainers: Sequence[int]) -> None:
        self.store, self._bot, self._maintainers = store, bot, maintainers
        self._reported: dict[Trouble, float] = {}
        self._claims, self._claiming = Claims(store), ThreadPoolExecutor(1, "claims")
        self._threads = ThreadPoolExecutor(THREADS, "keeper")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.claim(Claims.close)
        for threads in (self._claiming, self._threads):
            await asyncio.to_thread(threads.shutdown)

    async def claim(self, work: Callable[[Claims], T]) -> T:
        return await self.run(partial(work, self._claims), self._claiming)

    async def transact(self, work: Callable[[Session], T], *, patient: bool = True) -> T:
        def in_transaction() -> T:
            with self.store.transaction() as db:
                return work(db)

        return await self.run(in_transaction, patient=patient)

    async def run(self, work: Callable[[], T], threads: Executor | None = None, *, patient: bool = True) -> T:
        """Only one that is not ``patient`` raises ``StoreBusyError``."""
        while True:
            try:
                return await asyncio.get_running_loop().run_in_executor(threads or self._threads, work)
            except StoreBusyError as error:
                await self._report(error)
                if not patient:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def _report(self, error: StoreBusyError) -> None:
        if time.monotonic() < self._reported.get(error.trouble, -math.inf) + ALERT_EVERY:
            return
        self._reported[error.trouble] = time.monotonic()
        log.warning("%s Waiting.", error)
        for maintainer in self._maintainers if error.trouble == "full" else ():
            with suppress(TelegramError):  # Sent directly: the outbox is in the database too.
                await persist(partial(self._bot.send_message, maintainer, _ALERT.format(error=error)), 10)
