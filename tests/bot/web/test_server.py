import asyncio
import logging
import threading
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from bot import web
from bot.listening import listen
from bot.settings import Settings
from bot.store import open_store
from bot.web import health
from tests.reviewed import log

KEY = "sixteen-or-more-letters"
BEARER = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path) as store:
        yield store


@pytest.fixture
def served(store, scripted):
    @asynccontextmanager
    async def serve(in_service=lambda: True, **options):
        settings = Settings(web={"port": 0} | options)
        control = SimpleNamespace(registry=SimpleNamespace(store=store), serving=scripted)
        with listen(settings.web) as listener:
            async with (
                web.serving(settings, control, listener, in_service) as url,
                aiohttp.ClientSession(url) as client,
            ):
                yield SimpleNamespace(url=url, get=client.get)

    return serve


async def status(client, path, headers=None):
    async with client.get(path, headers=headers) as response:
        return response.status


async def metrics(client):
    families = text_string_to_metric_families(await (await client.get("/metrics")).text())
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


@pytest.mark.parametrize(
    ("options", "without", "with_key"),
    [
        ({}, 200, 200),
        ({"proxy": True}, 403, 403),
        ({"proxy": True, "public": True}, 403, 403),
        ({"public": True, "key": KEY}, 401, 200),
    ],
)
async def test_health_is_open_the_metrics_are_not_and_the_console_keeps_its_sign_in(served, options, without, with_key):
    async with served(**options) as client:
        assert (await status(client, "/healthz"), await status(client, "/readyz")) == (200, 200)
        assert (await status(client, "/metrics"), await status(client, "/metrics", BEARER)) == (without, with_key)
        assert await status(client, "/console/", BEARER) == 403


async def test_it_is_alive_but_not_ready_without_the_bot_or_the_database(served, store, monkeypatch):
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    async with served(lambda: False) as client:
        assert (await status(client, "/healthz"), await status(client, "/readyz")) == (200, 503)
    async with served() as client:
        assert await status(client, "/readyz") == 200
        with store.transaction() as db:
            db.execute(text("DROP TABLE inbox"))
        assert (await status(client, "/healthz"), await status(client, "/readyz")) == (200, 503)
        assert (await metrics(client))["hongbi_database_up",] == 0


async def test_metrics_tell_latency_backlog_acceptance_and_the_model(served, store):
    with store.transaction() as db:
        log(db, 1, "我很高行。", 3)
    checks, presses = ("hongbi_http_request_seconds_count", "/key/{key}/v2/check", "200"), "hongbi_update_seconds_count"
    async with served() as client:
        before = await metrics(client)
        await status(client, f"/key/{KEY}/v2/check?text=高行")
        await status(client, f"/{KEY}")
        web.observe_update("press", 0.1)
        after = await metrics(client)
    assert [after[name] - before.get(name, 0) for name in (checks, (presses, "press"))] == [1, 1]
    assert (after["hongbi_answers", "3"], after["hongbi_acceptance_ratio",]) == (1, 1)
    assert (after["hongbi_backlog", "updates"], after["hongbi_model_info", "scripted"]) == (0, 1)
    assert KEY not in str(after)


async def test_no_text_is_logged_or_stored_even_when_a_request_fails(served, scripted, caplog, tmp_path):
    def fail(text):
        if "坏" in text:
            raise RuntimeError(text)

    caplog.set_level(logging.DEBUG)
    scripted.before, secret = fail, "confidential"
    async with served() as client:
        queries = (f"{secret}高行", f"{secret}坏", secret * 1000)
        assert [await status(client, f"/v2/check?text={query}") for query in queries] == [200, 500, 400]
    assert "RuntimeError" in caplog.text
    assert secret not in caplog.text
    assert not [path for path in tmp_path.iterdir() if secret.encode() in path.read_bytes()]


async def test_a_stop_finishes_the_requests_in_hand(served, scripted):
    begun, release = threading.Event(), threading.Event()
    scripted.before = lambda _: (begun.set(), release.wait())
    async with aiohttp.ClientSession() as session:
        async with served() as client:
            answer = asyncio.ensure_future(session.post(f"{client.url}api/check", json={"text": "高行"}))
            await asyncio.to_thread(begun.wait)
            asyncio.get_running_loop().call_later(0.1, release.set)
        assert (await (await answer).json())["corrected"] == "高兴"
