"""Brings updates to a webhook as Telegram's server does: several at once, but each chat's in order, until a 2xx."""

import asyncio
from collections import Counter, defaultdict, deque

import aiohttp
from yarl import URL

from tests.stand_in.rules import demand

RETRY_SECONDS = 0.05


class Pusher:
    """``statuses`` counts the answers, with None for a failed connection."""

    def __init__(self, url, secret, connections, trusted, confirm):
        demand(URL(url).host == "127.0.0.1", "the stand-in reaches only this machine")
        self.url, self.statuses, self._confirm = url, Counter(), confirm
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        connector = aiohttp.TCPConnector(limit=connections, ssl=trusted)
        self._session = aiohttp.ClientSession(headers=headers, connector=connector)
        self._queues, self._tasks = defaultdict(deque), set()

    def add(self, update):
        kind, body = next(item for item in update.items() if isinstance(item[1], dict))
        queue = self._queues[body["chat"]["id"] if "chat" in body else (kind, body.get("from", {}).get("id"))]
        queue.append(update)
        if len(queue) == 1:
            self._tasks.add(task := asyncio.create_task(self._push(queue)))
            task.add_done_callback(self._tasks.remove)

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._session.close()

    async def _push(self, queue):
        while queue:
            try:
                async with self._session.post(self.url, json=queue[0]) as answer:
                    status = answer.status
            except aiohttp.ClientError:
                status = None
            self.statuses[status] += 1
            if status and status < 300:
                self._confirm(queue.popleft())
            else:
                await asyncio.sleep(RETRY_SECONDS)
