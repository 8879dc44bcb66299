"""The real bot, served against the stand-in, with a view of its database."""

import asyncio
import socket

from aiohttp import web

from bot.chat import Server
from bot.settings import Settings
from bot.store import open_store
from tests.databases import query
from tests.stand_in.people import Person
from tests.stand_in.server import TOKEN

MAINTAINER = 900
_UNFINISHED = "SELECT (SELECT count(*) FROM inbox WHERE lane NOTNULL) + (SELECT count(*) FROM outbox) AS count"


async def until(condition, seconds=30, every=0.005):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(every)


def is_idle(telegram, folder):
    """Whether every update is confirmed and handled, and every reply sent."""
    return not telegram.updates and query(folder, _UNFINISHED) == [(0,)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Stage:
    """It polls, until ``use_webhook``. ``observed`` has the kind of each update that it handled."""

    def __init__(self, telegram, corrector, folder, **options):
        self.telegram, self.corrector, self.folder = telegram, corrector, folder
        self.options = {"token": TOKEN, "base_url": telegram.url, "maintainers": [MAINTAINER]} | options
        self.serving, self.languages, self.observed, self.port = None, ["zh"], [], None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    def use_webhook(self):
        self.port = free_port()
        self.options["webhook_url"] = f"http://127.0.0.1:{self.port}/telegram"
        return self

    async def start(self):
        method = "setWebhook" if self.options.get("webhook_url") else "getUpdates"
        before, self._stop = len(self.telegram.called(method)), asyncio.Event()
        settings = Settings(data_dir=self.folder, languages=self.languages, telegram=self.options)
        store = await asyncio.to_thread(open_store, self.folder, settings.database_url)
        self.server = Server(settings, store, self.corrector, lambda kind, _: self.observed.append(kind))
        self.serving = asyncio.create_task(self._serve(store))

        def has_begun():
            stands_by = store.shared and method == "getUpdates" and self.server.ready
            return stands_by or len(self.telegram.called(method)) > before

        await until(lambda: self.serving.done() or has_begun())

    async def _serve(self, store):
        app = web.Application()
        app.router.add_post("/telegram", self.server.webhook)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            if self.port:
                await web.TCPSite(runner, "127.0.0.1", self.port).start()
            with store:
                await self.server.run(self._stop)
        finally:
            await runner.cleanup()

    async def stop(self):
        self._stop.set()
        await self.serving

    async def restart(self):
        await self.stop()
        await self.start()

    async def settle(self):
        await until(lambda: not self.telegram.queries and is_idle(self.telegram, self.folder))

    def person(self, user_id, name, language="en"):
        return Person(self.telegram, user_id, name, language, self.settle)

    def group(self, chat_id, admin, kind="supergroup", **fields):
        self.telegram.chats[chat_id] = {"id": chat_id, "type": kind, "title": "Exchange", **fields}
        self.telegram.admins.add((chat_id, admin.id))
        return chat_id

    def sql(self, statement, *values):
        return query(self.folder, statement, *values)

    def pairs(self):
        return self.sql("SELECT source, target FROM pairs ORDER BY id")

    def on_disk(self, data):
        return any(data in path.read_bytes() for path in self.folder.iterdir())
