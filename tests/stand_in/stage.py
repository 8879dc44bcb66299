"""The real bot, served against the stand-in, with a view of its database."""

import asyncio
import sqlite3
from contextlib import closing

from bot.chat import serve
from bot.settings import Settings
from bot.store.database import FILE_NAME
from tests.stand_in.people import Person
from tests.stand_in.server import TOKEN

MAINTAINER = 900
_UNFINISHED = "SELECT (SELECT count(*) FROM inbox WHERE payload NOTNULL) + (SELECT count(*) FROM outbox) AS count"


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def query(folder, sql, *values):
    with closing(sqlite3.connect(folder / FILE_NAME, timeout=10)) as db, db:
        return db.execute(sql, values).fetchall()


def is_idle(telegram, folder):
    """Whether every update is confirmed and handled, and every reply sent."""
    return not telegram.updates and query(folder, _UNFINISHED) == [(0,)]


class Stage:
    def __init__(self, telegram, corrector, folder, **options):
        self.telegram, self.corrector, self.folder = telegram, corrector, folder
        self.options = {"token": TOKEN, "base_url": telegram.url, "maintainers": [MAINTAINER]} | options
        self.serving, self.languages = None, ["zh"]

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        polls, self._stop = len(self.telegram.called("getUpdates")), asyncio.Event()
        settings = Settings(data_dir=self.folder, languages=self.languages, telegram=self.options)
        self.serving = asyncio.create_task(serve(settings, self.corrector, self._stop))
        await until(lambda: self.serving.done() or len(self.telegram.called("getUpdates")) > polls)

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
