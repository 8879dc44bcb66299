"""``/healthz`` and ``/readyz``. They need no key, so they tell nothing but their status."""

import asyncio
import time
from collections.abc import Callable
from http import HTTPStatus

from aiohttp import web
from sqlalchemy.exc import SQLAlchemyError

from bot.store import Store
from bot.store.backlog import backlog
from engine import HongbiError

PROBE_SECONDS = 2.0
FRESH_SECONDS = 1.0
"""Requests share one look at the database for this long, so that a flood of them costs it nothing."""


class Health:
    def __init__(self, store: Store, in_service: Callable[[], bool]) -> None:
        self._store, self._in_service = store, in_service
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = 0.0
        self.routes = [web.get("/healthz", _alive), web.get("/readyz", self._ready)]

    async def _ready(self, _request: web.Request) -> web.Response:
        if self._in_service() and await self._database_answers():
            return web.Response(text="ready\n")
        return web.Response(text="not ready\n", status=HTTPStatus.SERVICE_UNAVAILABLE)

    async def _database_answers(self) -> bool:
        now = time.monotonic()
        if self._probe is None or (self._probe.done() and now >= self._probed_at + FRESH_SECONDS):
            self._probe, self._probed_at = asyncio.create_task(asyncio.to_thread(self._read)), now
        done, _ = await asyncio.wait([self._probe], timeout=PROBE_SECONDS)
        return any(probe.result() for probe in done)

    def _read(self) -> bool:
        try:
            with self._store.transaction() as db:
                backlog(db)
        except (SQLAlchemyError, HongbiError):
            return False
        return True


async def _alive(_request: web.Request) -> web.Response:
    return web.Response(text="ok\n")
