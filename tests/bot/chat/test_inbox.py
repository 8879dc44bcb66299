"""Nothing is lost or doubled, whatever fails."""

import asyncio
import logging
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import Engine, event

from bot.chat import flood, keeper
from bot.store import base
from bot.store.sqlite import FILE_NAME
from tests.stand_in.server import TOKEN
from tests.stand_in.stage import until

WRONG = "我很高行"


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(base, "LOCK_WAIT", 0.05)
    monkeypatch.setattr(keeper, "RETRY_SECONDS", 0.02)


@pytest.fixture
def gate(stage):
    """The engine stands still on any text with 慢 in it, until the gate is set."""
    gate = threading.Event()
    stage.corrector.before = lambda text: "慢" in text and gate.wait(30)
    yield gate
    gate.set()


@pytest.fixture
def disk():
    """While it is ``full``, SQLite refuses to let the database grow, with the error of a full disk."""
    disk = SimpleNamespace(full=False)

    def limit(_connection, cursor, *_):
        cursor.execute(f"PRAGMA max_page_count = {1 if disk.full else 1_000_000}").fetchall()

    event.listen(Engine, "before_cursor_execute", limit)
    yield disk
    event.remove(Engine, "before_cursor_execute", limit)


async def test_a_repeated_update_is_dropped_but_a_reused_id_is_not(stage, ann, telegram):
    ann.write(WRONG)
    update = telegram.updates[0]
    await stage.settle()
    await stage.stop()
    telegram.redeliver(update)
    await stage.start()
    await stage.settle()
    assert len(telegram.sent) == 1
    await stage.restart()
    telegram.next_update = update["update_id"]
    assert await ann.says(WRONG)
    assert stage.sql("SELECT payload FROM inbox") == [(None,), (None,)]


async def test_ids_may_restart_lower_after_an_idle_spell(stage, ann, telegram, monkeypatch):
    monkeypatch.setattr("bot.chat.client.POLL_SECONDS", 0)
    telegram.next_update = 5000
    await ann.says(WRONG)
    await until(lambda: "offset" not in telegram.called("getUpdates")[-1])
    telegram.next_update = 7
    assert await ann.says(WRONG)


async def test_only_named_update_types_are_asked_for_and_odd_ones_stop_nothing(ann, telegram, caplog):
    assert set(telegram.allowed) == {"message", "edited_message", "callback_query", "inline_query", "my_chat_member"}
    ann.write(WRONG)
    telegram.updates[0]["guest_message"] = telegram.updates[0].pop("message")
    telegram.push("message", {"text": "秘密"})
    ann.write("\ud83d")
    await ann.says(WRONG)
    assert len(telegram.sent) == 1
    assert ("cannot be read" in caplog.text, "秘密" in caplog.text) == (True, False)


async def test_a_busy_engine_keeps_its_chat_in_order_and_holds_up_nobody_else(stage, ann, bo, telegram, gate):
    card = await ann.says(WRONG)
    slow, quick = ann.write("慢"), ann.write("快")
    press = ann.tap(card, "1")
    bo.write(WRONG)
    await until(lambda: len(telegram.sent) == 2 and press in telegram.answers and not telegram.updates)
    assert telegram.sent[1].chat_id == bo.id
    assert stage.sql("SELECT attempts FROM inbox WHERE payload NOTNULL") == [(1,), (0,), (0,)]
    gate.set()
    await stage.settle()
    assert [message.replies_to for message in telegram.sent[2:]] == [slow.id, quick.id]
    assert len(stage.pairs()) == 1


async def test_an_engine_error_gets_an_apology_and_logs_hold_no_text_or_token(stage, ann, caplog):
    caplog.set_level(logging.DEBUG)
    stage.corrector.before = lambda text: text == WRONG or int(text)
    await stage.restart()
    assert (await ann.says("我的秘密")).text.startswith("Sorry")
    assert "★" in (await ann.says(WRONG)).text
    assert "ValueError" in caplog.text
    assert [secret for secret in ("秘密", WRONG, TOKEN.partition(":")[2]) if secret in caplog.text] == []


async def test_an_error_that_passes_is_tried_again(stage, ann, caplog):
    failures = [1]
    stage.corrector.before = lambda text: failures and failures.pop() / 0
    assert "★" in (await ann.says(WRONG)).text
    assert "ZeroDivisionError" in caplog.text


async def test_a_locked_database_confirms_nothing_and_then_resumes(stage, ann, telegram, caplog):
    with closing(sqlite3.connect(stage.folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        ann.write(WRONG)
        await until(lambda: "locked" in caplog.text)
        await asyncio.sleep(0.2)
        assert (len(telegram.updates), telegram.sent) == (1, [])
    await stage.settle()
    assert "★" in telegram.sent[0].text


@pytest.mark.parametrize("stored", [False, True])
async def test_a_full_disk_is_reported_and_waited_out(disk, stage, ann, maintainer, telegram, gate, stored):
    text = "慢" * 4000 + WRONG
    if stored:
        ann.write(text)
        await until(
            lambda: not telegram.updates and stage.sql("SELECT 1 FROM inbox WHERE payload NOTNULL AND attempts")
        )
    disk.full = True
    if not stored:
        ann.write(text)
    gate.set()
    await until(lambda: "free some space" in telegram.sent[-1].text)
    await asyncio.sleep(0.2)
    assert [message.chat_id for message in telegram.sent] == [maintainer.id] * 2
    assert len(telegram.updates) == (not stored)
    disk.full = False
    await stage.settle()
    assert "★" in telegram.sent[-1].text


async def test_a_flood_gets_one_clear_refusal_and_a_backlog_none(stage, ann, bo, telegram, monkeypatch):
    monkeypatch.setattr(flood, "MESSAGES_A_MINUTE", 3)
    for _ in range(8):
        ann.write(WRONG)
    for _ in range(5):
        telegram.clock_skew += 30
        bo.write(WRONG)
    await stage.settle()
    replies = [message.text for message in telegram.sent if message.chat_id == ann.id]
    assert (len(replies), "more than 3 messages in a minute" in replies[-1]) == (4, True)
    assert sum("★" in message.text for message in telegram.sent if message.chat_id == bo.id) == 5
    assert "★" in (await ann.says(WRONG)).text
