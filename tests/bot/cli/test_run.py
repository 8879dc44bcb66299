import asyncio
import re
import signal
import socket

import aiohttp
import pytest

from tests.bot.learning.school import make_model
from tests.stand_in.people import Person
from tests.stand_in.server import TOKEN
from tests.stand_in.stage import free_port, until

PATIENCE = 120


@pytest.fixture(autouse=True)
def _free_port(monkeypatch):
    monkeypatch.setenv("HONGBI_WEB__PORT", "0")


async def ending(process):
    log = await asyncio.wait_for(process.stderr.read(), PATIENCE)
    return await process.wait(), log.decode()


async def test_with_no_token_the_page_runs_alone_until_ctrl_c(spawn):
    process = await spawn("run")
    url = re.search(r"http://127\S+", (await asyncio.wait_for(process.stderr.readline(), PATIENCE)).decode())[0]
    async with aiohttp.ClientSession() as session, session.post(url, data={"text": "我很高行。"}) as response:
        assert "<del>行</del><ins>兴</ins>" in await response.text()
    async with aiohttp.ClientSession() as session, session.get(f"{url}readyz") as response:
        assert response.status == 200
    process.send_signal(signal.SIGINT)
    status, log = await ending(process)
    assert status == 0
    assert "@BotFather" in log
    assert "高行" not in log
    assert log.endswith("Stopped.\n")


async def test_with_a_token_the_bot_polls_until_sigterm(spawn, telegram):
    polling = asyncio.Event()
    telegram.fault = lambda method, _: polling.set() if method == "getUpdates" else None
    process = await spawn("run")
    await asyncio.wait_for(polling.wait(), PATIENCE)
    process.terminate()
    status, log = await ending(process)
    assert status == 0
    assert TOKEN not in log
    assert "Traceback" not in log


async def test_a_webhook_exposes_nothing_else(spawn, telegram, monkeypatch):
    port = free_port()
    monkeypatch.setenv("HONGBI_WEB__PORT", str(port))
    monkeypatch.setenv("HONGBI_TELEGRAM__WEBHOOK_URL", f"http://127.0.0.1:{port}/telegram")
    process = await spawn("run")
    await until(lambda: telegram.called("setWebhook"), PATIENCE)
    Person(telegram, 1, "Ann").write("我很高行。")
    await until(lambda: telegram.sent, PATIENCE)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        for path in ("/", "/metrics", "/v2/languages", "/console/"):
            assert (await session.get(path)).status == 403
        for path in ("/api/check", "/telegram"):
            assert (await session.post(path, json={"text": "你好"})).status == 403
        assert (await session.get("/readyz")).status == 200
    process.terminate()
    assert (await ending(process))[0] == 0


@pytest.mark.usefixtures("telegram")
async def test_a_refused_token_gets_one_sentence(spawn, monkeypatch):
    monkeypatch.setenv("HONGBI_TELEGRAM__TOKEN", "4242:revoked")
    status, log = await ending(await spawn("run"))
    assert status == 1
    assert "@BotFather" in log.splitlines()[-1]
    assert "revoked" not in log
    assert "Traceback" not in log


async def test_a_busy_port_gets_one_sentence(spawn, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setenv("HONGBI_WEB__PORT", str(port))
        status, log = await ending(await spawn("run"))
    assert status == 1
    assert log.startswith(f"Port {port} is already in use")
    assert len(log.splitlines()) == 1


async def test_a_model_that_offers_no_fixes_is_refused(spawn, monkeypatch, tmp_path):
    monkeypatch.setenv("HONGBI_MODELS", str(make_model(tmp_path, "trigrams", engine="ensemble").folder))
    status, log = await ending(await spawn("run"))
    assert status == 1
    assert "offers no fixes" in log
