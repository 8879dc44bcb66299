import asyncio
import io
import sys
from types import SimpleNamespace

import pytest

import engine
from bot.cli import main, memory
from tests.scripted import Scripted
from tests.stand_in.server import TOKEN, Telegram

_SCRIPTED_MAIN = """
import engine, bot.cli, tests.scripted
engine.load = lambda *_, **__: tests.scripted.Scripted()
bot.cli.main()
"""


@pytest.fixture
def hongbi(monkeypatch, capsys):
    """Runs the command in this process, on the scripted corrector."""
    scripted = Scripted()
    monkeypatch.setattr(engine, "load", lambda *_, **__: scripted)
    monkeypatch.setattr(memory, "start", lambda: None)  # The process is pytest's.
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def call(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["hongbi", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ending.value.code, out=out, err=err, options=scripted.options)

    return call


@pytest.fixture
async def telegram(monkeypatch):
    """The stand-in, and the settings that point at it."""
    async with Telegram() as telegram:
        monkeypatch.setenv("HONGBI_TELEGRAM__BASE_URL", telegram.url)
        monkeypatch.setenv("HONGBI_TELEGRAM__TOKEN", TOKEN)
        yield telegram


@pytest.fixture
async def spawn(pytestconfig):
    """Starts the command as a process of its own, on the scripted corrector."""
    started = []

    async def start(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        command = (sys.executable, "-c", _SCRIPTED_MAIN, *arguments)
        started.append(await asyncio.create_subprocess_exec(*command, cwd=pytestconfig.rootpath, **pipes))
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.communicate(b"")
        process.stdin.close()
