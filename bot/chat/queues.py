"""Works through the rows of the inbox or the outbox, in order within each chat: alone, or with other replicas."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Generic, Self

from sqlalchemy import Select, func, select

from bot.chat.keeper import Keeper
from bot.chat.lanes import Lanes
from bot.logs import describe
from bot.store.claims import Claims, Laned, Row

log = logging.getLogger(__name__)

LOOK_EVERY = 0.5
"""For work that another replica has left, or had no room for."""
MAX_LANES = 200
"""Each takes a place in PostgreSQL's table of locks. Half are kept for old work, and for what is urgent."""
RETRY_SECONDS = 5.0
WATCH_EVERY = 0.05


class Queue(Lanes, Generic[Row]):
    """For the only process on its database, which is told of every row."""

    def __init__(self, keeper: Keeper, laned: Laned[Row], work: Callable[[Row], Awaitable[None]]) -> None:
        super().__init__()
        self._keeper = keeper
        self._laned: Laned[Row] = laned
        self._work: Callable[[Row], Awaitable[None]] = work

    async def __aenter__(self) -> Self:
        for row in await self._keeper.transact(lambda db: db.scalars(self._laned.waiting).all()):
            self.offer(row)
        return self

    def offer(self, row: Row, *, urgent: bool = False) -> None:
        """Call it once the row is committed."""
        self.add(getattr(row, self._laned.lane.key), partial(self._work, row))

    async def is_ours(self, row: Row) -> bool:
        """Whether a row in hand still is, after a long wait."""
        return True


class SharedQueue(Queue[Row]):
    """The order is the table's. A row that is offered only says where to look."""

    def __init__(self, keeper: Keeper, laned: Laned[Row], work: Callable[[Row], Awaitable[None]]) -> None:
        Queue.__init__(self, keeper, laned, work)
        self._woken: set[int] = set()
        self._draining: set[int] = set()

    async def __aenter__(self) -> Self:
        self._looking = asyncio.create_task(self._look_forever())
        return self

    async def __aexit__(self, *error: object) -> None:
        self._looking.cancel()
        await super().__aexit__(*error)

    def offer(self, row: Row, *, urgent: bool = False) -> None:
        self._wake(getattr(row, self._laned.lane.key), MAX_LANES if urgent else MAX_LANES // 2)

    async def is_ours(self, row: Row) -> bool:
        first = await self._first(getattr(row, self._laned.lane.key))
        return first is not None and first.id == row.id

    async def finished(self, lane: Hashable) -> None:
        last = select(func.max(self._laned.table.id)).where(self._laned.lane == lane)
        until = await self._id(last)
        while until and await self._id(last.where(self._laned.table.id <= until)):  # noqa: ASYNC110
            await asyncio.sleep(WATCH_EVERY)

    async def _id(self, query: Select[int]) -> int | None:
        return await self._keeper.transact(lambda db: db.scalar(query))

    async def _look_forever(self) -> None:
        while True:
            try:
                room = max(0, MAX_LANES * 3 // 4 - len(self._draining))
                for lane in await self._keeper.claim(partial(Claims.unclaimed, laned=self._laned, limit=room)):
                    self._wake(lane, MAX_LANES)
            except Exception as error:
                log.error("Could not look for work: %s", describe(error))
            await asyncio.sleep(LOOK_EVERY)

    def _wake(self, lane: int, most: int) -> None:
        if lane in self._draining:
            self._woken.add(lane)
        elif len(self._draining) < most:
            self._draining.add(lane)
            self.spawn(self._drain(lane))

    async def _drain(self, lane: int) -> None:
        while lane in self._draining:
            self._woken.discard(lane)
            try:
                if row := await self._first(lane):
                    await self._work(row)
                elif lane not in self._woken:
                    self._draining.remove(lane)
            except Exception as error:
                log.error("A task failed: %s", describe(error))
                await asyncio.sleep(RETRY_SECONDS)

    async def _first(self, lane: int) -> Row | None:
        return await self._keeper.claim(lambda claims: claims.first(self._laned, lane))


def queue_for(keeper: Keeper, laned: Laned[Row], work: Callable[[Row], Awaitable[None]]) -> Queue[Row]:
    return SharedQueue(keeper, laned, work) if keeper.store.shared else Queue(keeper, laned, work)
