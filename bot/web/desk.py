"""The engine's time for the page and the API: how much of it each caller gets, and the threads that spend it."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TypeVar

from aiohttp import web

from bot.priority import give_way
from bot.settings import Settings
from bot.web.access import CALLER
from bot.web.refusals import Refusal, retry_after
from engine.result import MAX_TEXT

T = TypeVar("T")

SHORT = 500
"""Texts up to this long have a thread of their own, so that a sentence never waits for a document."""
MAX_WAITING, MAX_IN_HAND = 32, 2 * MAX_TEXT
"""The texts, and their characters, that each thread holds."""
LEAST_COST = 100
_BELOW_THE_CHATS = 10


class Allowances:
    """Each caller may run a minute ahead of ``rate`` characters a minute, and then waits."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._paid_until: dict[str, float] = {}
        self._swept = 0.0

    def spend(self, caller: str, characters: int, now: float) -> None:
        if now > self._swept + 60:
            self._swept, self._paid_until = now, {who: at for who, at in self._paid_until.items() if at > now}
        paid_until = max(now, self._paid_until.get(caller, now))
        until = paid_until + 60 * max(characters, LEAST_COST) / self._rate
        # A text longer than a whole minute's allowance is taken from a caller who owes nothing.
        if (wait := math.ceil(min(until - 60, paid_until) - now - 1e-6)) > 0:
            reason = f"The limit is {self._rate:,} characters a minute; try again in {wait} s."
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, reason, retry_after(wait))
        self._paid_until[caller] = until


@dataclass(frozen=True, slots=True)
class _Lane:
    thread: ThreadPoolExecutor
    sizes: list[int] = field(default_factory=list)


class Desk:
    def __init__(self, settings: Settings) -> None:
        steps = _BELOW_THE_CHATS if settings.telegram.token else 0
        self._lanes = [_Lane(ThreadPoolExecutor(1, name, give_way, (steps,))) for name in ("short", "long")]
        self._allowances = Allowances(settings.web.rate)

    async def lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        yield
        for lane in self._lanes:
            lane.thread.shutdown(wait=False, cancel_futures=True)

    async def run(self, request: web.Request, text: str, work: Callable[[], T], limit: int = MAX_TEXT) -> T:
        """Does the ``work`` on a ``text`` in its turn, or refuses at once."""
        size, lane = len(text), self._lanes[len(text) > SHORT]
        if size > limit:
            reason = f"This checks up to {limit:,} characters at a time, and the text has {size:,}; send it in parts."
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
        if len(lane.sizes) >= MAX_WAITING or sum(lane.sizes) + size > MAX_IN_HAND:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "Hongbi is busy; try again in a moment.", retry_after(1))
        if CALLER in request:
            self._allowances.spend(request[CALLER], size, time.monotonic())

        def if_still_wanted() -> T:
            if request.transport is None:  # An editor drops its request as soon as the text changes.
                raise Refusal(HTTPStatus.REQUEST_TIMEOUT, "The client has gone.")
            return work()

        lane.sizes.append(size)
        try:
            return await asyncio.get_running_loop().run_in_executor(lane.thread, if_still_wanted)
        finally:
            lane.sizes.remove(size)
