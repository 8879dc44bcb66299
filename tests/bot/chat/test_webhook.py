"""Updates that Telegram brings."""

import asyncio
import io
import sqlite3
import threading
from contextlib import closing

import aiohttp
import pytest

from bot.chat import webhook
from bot.store import base
from bot.store.sqlite import FILE_NAME
from engine import HongbiError
from tests.scripted import Scripted
from tests.stand_in.chats import Refusal
from tests.stand_in.stage import Stage, until

WRONG = "我很高行"


@pytest.fixture
async def stage(telegram, tmp_path, monkeypatch):
    monkeypatch.setattr(base, "LOCK_WAIT", 0.05)
    async with Stage(telegram, Scripted(), tmp_path).use_webhook() as stage:
        yield stage


async def post(stage, secret, **body):
    headers = {} if secret is None else {webhook.HEADER: secret}
    async with aiohttp.request("POST", stage.options["webhook_url"], headers=headers, **body) as answer:
        return answer.status


async def test_only_an_update_with_the_secret_is_taken_and_only_once(stage, ann, telegram):
    [asked] = telegram.called("setWebhook")
    assert "callback_query" in asked["allowed_updates"]
    secret = asked["secret_token"]
    await telegram.deleteWebhook()
    ann.write(WRONG)
    update = telegram.updates.pop()
    assert [await post(stage, wrong, json=update) for wrong in (None, "", secret[:-1], "é")] == [403] * 4
    assert [await post(stage, secret, data=body) for body in (b"", b"[]", b"{}", b"\xff", b"[" * 9999)] == [400] * 5
    assert await post(stage, secret, data=io.BytesIO(b" " * (webhook.MAX_BYTES + 1))) == 413
    assert stage.sql("SELECT * FROM inbox") == []
    assert await asyncio.gather(*(post(stage, secret, json=update) for _ in range(4))) == [200] * 4
    await stage.settle()
    assert (len(telegram.sent), stage.observed) == (1, ["message"])


async def test_nothing_is_acknowledged_until_it_is_stored(stage, ann, telegram):
    with closing(sqlite3.connect(stage.folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        ann.write(WRONG)
        await until(lambda: telegram.webhook.statuses[503] > 1)
        assert not telegram.webhook.statuses[200]
    await stage.settle()
    assert len(telegram.sent) == 1


async def test_switching_to_polling_and_back_loses_and_doubles_nothing(stage, ann, telegram):
    url, written = stage.options["webhook_url"], []
    for address in (None, url):
        written.append(ann.write(WRONG).id)
        unconfirmed = telegram.updates[-1]
        await stage.settle()
        await stage.stop()
        telegram.redeliver(unconfirmed)
        written.append(ann.write(WRONG).id)
        stage.options["webhook_url"] = address
        await stage.start()
        await stage.settle()
        assert telegram.getWebhookInfo()["url"] == (address or "")
    assert [message.replies_to for message in telegram.sent] == written


async def test_a_stop_finishes_the_work_in_hand_and_leaves_the_rest_with_telegram(stage, ann, telegram):
    gate = threading.Event()
    stage.corrector.before = lambda _: gate.wait(30)
    in_hand = [ann.write(WRONG).id for _ in range(2)]
    await until(lambda: not telegram.updates)
    stopping = asyncio.create_task(stage.stop())
    await until(lambda: not stage.server.ready)
    ann.write(WRONG)
    await until(lambda: telegram.webhook.statuses[503])
    gate.set()
    await stopping
    assert ([message.replies_to for message in telegram.sent], len(telegram.updates)) == (in_hand, 1)


async def test_a_refused_address_is_explained(telegram, tmp_path):
    telegram.fail("setWebhook", Refusal(400, "Bad Request: bad webhook: Failed to resolve host"))
    with pytest.raises(HongbiError, match=r"webhook_url.*resolve host"):
        async with Stage(telegram, Scripted(), tmp_path).use_webhook() as stage:
            await until(stage.serving.done)
