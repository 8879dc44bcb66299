"""The bot in a process of its own, so that it can be killed. As a module, this file is that process."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import engine
from bot.chat import Server
from bot.settings import Settings
from bot.store import open_store
from tests.scripted import Scripted
from tests.stand_in.server import TOKEN

ROOT = Path(__file__).resolve().parents[2]
POISON = "毒"
"""The scripted engine kills its process on any text that holds this."""


class BotProcess:
    """``engine_name`` is ``scripted`` or ``real``."""

    def __init__(self, telegram, folder, engine_name="scripted"):
        self.arguments = (telegram.url, str(folder), engine_name)
        self.child = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def dead(self):
        return self.child.returncode is not None

    async def start(self):
        self.child = await asyncio.create_subprocess_exec(sys.executable, "-m", __name__, *self.arguments, cwd=ROOT)

    async def restart(self):
        await self.kill()
        await self.start()

    async def kill(self):
        if not self.dead:
            self.child.kill()
        await self.child.wait()


def _die_of_poison(text):
    if POISON in text:
        os.kill(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    url, folder, engine_name = sys.argv[1:]
    settings = Settings(data_dir=folder, strictness="normal", telegram={"token": TOKEN, "base_url": url})
    corrector = engine.load(many=True) if engine_name == "real" else Scripted(_die_of_poison)
    asyncio.run(Server(settings, open_store(settings.data_dir, settings.database_url), corrector).run(asyncio.Event()))
