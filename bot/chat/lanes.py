"""Work that runs side by side, and in order within each lane."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar

from bot.logs import describe

log = logging.getLogger(__name__)
T = TypeVar("T")

GRACE_SECONDS = 3.0


class Lanes:
    """On leaving ``async with``, the work in hand gets a moment to finish, and the rest is cancelled."""

    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE_SECONDS):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def add(self, lane: Hashable, work: Callable[[], Awaitable[object]]) -> None:
        task = self._last[lane] = self.spawn(self._run(self._last.get(lane), work))
        task.add_done_callback(partial(self._remove, lane))

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """In no lane."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)
        return task

    async def finished(self, lane: Hashable) -> None:
        """Wait for what the lane holds now."""
        if lane in self._last:
            await asyncio.wait([self._last[lane]])

    async def _run(self, before: asyncio.Task[None] | None, work: Callable[[], Awaitable[object]]) -> None:
        if before:
            await asyncio.wait([before])
        try:
            await work()
        except Exception as error:
            log.error("A task failed: %s", describe(error))

    def _remove(self, lane: Hashable, task: asyncio.Task[None]) -> None:
        if self._last.get(lane) is task:
            del self._last[lane]
