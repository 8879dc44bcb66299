"""Replies get through whatever can be retried, and nothing else is retried."""

import pytest

from bot.chat import client, lanes
from tests.stand_in.chats import Refusal
from tests.stand_in.stage import until

WRONG = "我很高行"


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.01)
    monkeypatch.setattr(lanes, "GRACE_SECONDS", 0.1)


@pytest.mark.parametrize("method", ["sendMessage", "getUpdates"])
async def test_429_and_5xx_are_retried(ann, telegram, method):
    telegram.fail(method, Refusal(500), Refusal(429, retry_after=1), Refusal(502))
    await ann.says(WRONG)
    assert len(telegram.sent) == 1


async def test_a_time_out_is_retried(stage, ann, telegram, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", 1.0)
    await stage.restart()
    telegram.fail("sendMessage", 30)
    assert "★" in (await ann.says(WRONG)).text


async def test_a_400_is_never_retried(ann, telegram):
    telegram.fail("sendMessage", Refusal(400, "Bad Request: TOPIC_CLOSED"))
    assert await ann.says(WRONG) is None
    assert len(telegram.called("sendMessage")) == 1


async def test_a_flooded_group_holds_up_no_other_chat_and_its_replies_outlive_a_restart(stage, ann, telegram, group):
    telegram.limited = True
    asked = [stage.person(number, "Member").write(f"/check {WRONG}", group).id for number in range(1, 24)]
    await until(lambda: len(telegram.called("sendMessage")) == 21)
    ann.write(WRONG)
    await until(lambda: telegram.sent[-1].chat_id == ann.id)
    telegram.limited = False
    await stage.restart()
    await stage.settle()
    assert [message.replies_to for message in telegram.sent if message.chat_id == group] == asked


async def test_a_choice_is_saved_when_the_answer_is_late_and_the_card_is_out_of_reach(stage, ann, telegram):
    card = await ann.says(WRONG)
    card.deleted = True
    del telegram.queries[ann.tap(card, "1", shown={"chat": card.raw["chat"], "message_id": card.id, "date": 0})]
    await stage.settle()
    assert stage.pairs() == [(WRONG, "我很高兴")]
    assert len(telegram.called("editMessageText")) == 1
