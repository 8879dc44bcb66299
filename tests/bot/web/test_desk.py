import asyncio
import io
import os
import sys
import threading

import pytest

from bot.web.desk import LEAST_COST, MAX_WAITING, SHORT, Allowances
from bot.web.refusals import MAX_BODY, Refusal
from engine.result import MAX_TEXT


@pytest.fixture
def release(scripted):
    """The engine hangs on any text with 等, until this is set."""
    event = threading.Event()
    scripted.before = lambda text: "等" in text and event.wait()
    yield event
    event.set()


def ask(client, text="你好", **headers):
    return asyncio.ensure_future(client.post("/api/check", json={"text": text}, headers=headers))


@pytest.mark.parametrize(("text", "held"), [("等", MAX_WAITING), ("等" * MAX_TEXT, 2)], ids=["short", "long"])
async def test_a_full_queue_refuses_at_once_and_blocks_nothing_else(client, release, text, held):
    posts = [ask(client, text) for _ in range(held + 1)]
    refused = await next(asyncio.as_completed(posts, timeout=60))
    assert (refused.status, refused.headers["Retry-After"]) == (429, "1")
    assert (await client.get("/")).status == 200
    assert (await ask(client, "好" * (SHORT + (len(text) <= SHORT)))).status == 200
    release.set()
    assert sorted(response.status for response in await asyncio.gather(*posts)) == [200] * held + [429]


@pytest.mark.parametrize(("path", "how"), [("/api/check", "json"), ("/api/suggest", "json"), ("/v2/check", "data")])
async def test_too_much_text_never_reaches_the_engine(client, scripted, path, how):
    response = await client.post(path, **{how: {"text": "好" * (MAX_TEXT + 1)}})
    assert (response.status, scripted.options) == (413, {})
    assert "20,000" in await response.text()


@pytest.mark.parametrize("path", ["/", "/api/check", "/v2/check"])
@pytest.mark.parametrize("options", [{}, {"chunked": True}, {"compress": "deflate"}])
async def test_nor_does_a_huge_body(client, path, options):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    response = await client.post(path, data=io.BytesIO(b"text=" + b"a" * MAX_BODY), headers=headers, **options)
    assert response.status == 413
    assert "512 KiB" in await response.text()


async def test_each_caller_behind_a_proxy_has_a_rate(client_of):
    client = await client_of(web={"public": True, "proxy": True, "rate": 2 * LEAST_COST})
    callers = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"]
    assert [(await ask(client, **{"X-Forwarded-For": each})).status for each in callers] == [200, 200, 429, 200]


async def test_with_no_proxy_a_caller_cannot_name_itself_and_this_machine_has_no_rate(client_of):
    client = await client_of(web={"public": True, "rate": LEAST_COST})
    assert [(await ask(client, **{"X-Forwarded-For": f"192.0.2.{n}"})).status for n in (1, 2)] == [200, 429]
    assert [(await ask(client)).status for _ in range(2)] == [200, 200]


def test_an_allowance_comes_back_when_it_says():
    allowances = Allowances(600)
    allowances.spend("a", 600, now=100)
    with pytest.raises(Refusal, match="again in 20 s"):
        allowances.spend("a", 200, now=100)
    allowances.spend("a", 200, now=120)
    allowances.spend("b", 6000, now=120)
    with pytest.raises(Refusal, match="again in 350 s"):
        allowances.spend("b", 1, now=320)


@pytest.mark.skipif(sys.platform != "linux" or os.nice(0) > 9, reason="needs a priority for each thread")
async def test_it_gives_way_to_the_chats(client_of, scripted):
    seen = []
    scripted.before = lambda _: seen.append(os.nice(0))
    await ask(await client_of(telegram={"token": "1:a"}))
    assert seen == [os.nice(0) + 10]
