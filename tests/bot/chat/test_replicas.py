"""Two replicas on one PostgreSQL, each with a folder of its own."""

import asyncio
import itertools
import threading

import aiohttp
import pytest

from bot.chat import flood, keeper, lanes, polling, queues, webhook
from bot.store.tables import Base
from tests.databases import PASSWORD
from tests.scripted import Scripted
from tests.stand_in.chats import Refusal
from tests.stand_in.stage import Stage, until

WRONG = "我很高行"


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    for module, name in ((keeper, "RETRY_SECONDS"), (queues, "LOOK_EVERY"), (polling, "STAND_BY_SECONDS")):
        monkeypatch.setattr(module, name, 0.1)


@pytest.fixture
async def replicas(postgres, telegram, tmp_path):
    """Telegram brings its updates to the second."""
    first, second = (Stage(telegram, Scripted(), tmp_path / name).use_webhook() for name in "ab")
    async with first, second:
        await until(lambda: telegram.webhook and telegram.webhook.url == second.options["webhook_url"])
        yield first, second


@pytest.fixture
def stage(replicas):
    return replicas[1]


@pytest.fixture
async def spread(replicas, telegram):
    """Brings what waits to each replica in turn, and to the other as well."""
    await telegram.deleteWebhook()
    turns = itertools.cycle([replicas, replicas[::-1]])
    headers = {webhook.HEADER: telegram.called("setWebhook")[0]["secret_token"]}

    async def bring():
        while telegram.updates:
            for replica in next(turns):
                async with session.post(replica.options["webhook_url"], json=telegram.updates[0]) as answer:
                    assert answer.status == 200
            telegram.updates.pop(0)

    async with aiohttp.ClientSession(headers=headers) as session:
        yield bring


async def test_each_chat_is_answered_once_and_in_order(replicas, stage, spread, telegram):
    people = [stage.person(number, "Learner") for number in range(1, 5)]
    written = [person.write(WRONG) for _ in range(5) for person in people[: 3 + len(telegram.updates) % 2]]
    await spread()
    await stage.settle()
    for person in people:
        replies = [reply.replies_to for reply in telegram.sent if reply.chat_id == person.id]
        assert replies == [message.id for message in written if message.chat_id == person.id]
    for card in telegram.sent * 2:
        people[card.chat_id - 1].tap(card, "1")
    await spread()
    await stage.settle()
    assert len(stage.pairs()) == len(written)
    assert all(replica.observed for replica in replicas)


async def test_a_flood_is_counted_across_replicas(stage, spread, ann, telegram, monkeypatch):
    monkeypatch.setattr(flood, "MESSAGES_A_MINUTE", 3)
    for _ in range(8):
        ann.write(WRONG)
    await spread()
    await stage.settle()
    assert ["★" in reply.text for reply in telegram.sent] == [True, True, True, False]


async def test_a_replica_that_loses_its_claim_mid_work_changes_nothing(replicas, postgres, stage, ann, telegram):
    entered, gate = threading.Event(), threading.Event()
    for replica in replicas:
        replica.corrector.before = lambda _: entered.is_set() or entered.set() or gate.wait(30)
    written = [ann.write(WRONG).id for _ in range(2)]
    await until(lambda: entered.is_set() and not telegram.updates)
    postgres.administer("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'")
    await stage.settle()
    gate.set()
    written.append((await ann.says(WRONG)).replies_to)
    await asyncio.gather(*(replica.stop() for replica in replicas))
    assert [reply.replies_to for reply in telegram.sent] == written
    assert stage.sql("SELECT count(*) FROM cards") == [(3,)]


async def test_a_reply_that_waits_is_sent_once_by_whoever_is_left(replicas, stage, ann, telegram, monkeypatch):
    monkeypatch.setattr(lanes, "GRACE_SECONDS", 0.1)
    telegram.fail("sendMessage", Refusal(429, retry_after=60))
    await replicas[0].stop()
    written = [ann.write(WRONG).id for _ in range(2)]
    await until(lambda: telegram.called("sendMessage") and stage.sql("SELECT count(*) FROM outbox") == [(2,)])
    await replicas[0].start()
    await asyncio.sleep(0.3)
    assert telegram.sent == []
    await stage.stop()
    await stage.settle()
    assert [reply.replies_to for reply in telegram.sent] == written


async def test_a_restart_of_the_database_is_waited_out(postgres, stage, ann, telegram, caplog):
    with postgres.stopped():
        ann.write(WRONG)
        await until(lambda: telegram.webhook.statuses[503])
    await stage.settle()
    postgres.drop_connections()
    await ann.presses(telegram.sent[0], "1")
    assert (len(telegram.sent), len(stage.pairs())) == (1, 1)
    assert ("cannot be reached" in caplog.text, PASSWORD in caplog.text) == (True, False)


async def test_forget_leaves_no_trace_in_any_table_or_in_their_statistics(stage, ann, bo, group):
    def traces():
        rows = [stage.sql(f"SELECT t::text FROM {table} t") for table in (*Base.metadata.tables, "pg_stats")]
        return [trace for trace in ("秘密", "Ann", str(ann.id)) if trace in str(rows)]

    for person, text in ((ann, "我的秘密是我很高行"), (bo, WRONG)):
        await person.presses(await person.says(text), "1")
    await ann.says("/correctme zh", group)
    await bo.presses(await ann.says("/fix 一件", group, reply_to=bo.write("一个衬衫", group)), "Accept")
    stage.sql("ANALYZE pairs, learners, cards, members, posts, tallies")
    assert len(traces()) == 3
    await ann.presses(await ann.says("/forget"), "Erase everything")
    await until(lambda: not traces(), 10, every=0.2)
    assert len(stage.pairs()) == 2


async def test_one_replica_polls_and_another_takes_over(postgres, telegram, tmp_path):
    async with Stage(telegram, Scripted(), tmp_path) as first:
        await until(lambda: telegram.called("getUpdates"))
        async with Stage(telegram, Scripted(), tmp_path) as second:
            ann = second.person(1, "Ann")
            assert await ann.says(WRONG)
            postgres.drop_connections()
            assert await ann.says(WRONG)
            await first.stop()
            assert await ann.says(WRONG)
