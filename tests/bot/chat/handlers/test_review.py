import re
import time

import pytest

from bot.chat.sweep import DAY, sweep
from bot.review import lists, notices
from bot.review.record import Reviewer
from bot.store.backups import back_up
from bot.store.tables import Learner
from tests.databases import opened
from tests.stand_in.stage import MAINTAINER, until


@pytest.fixture(autouse=True)
def _at_once(monkeypatch):
    monkeypatch.setattr("bot.review.notices.TIME_TO_UNDO", 0)
    monkeypatch.setattr("bot.chat.courier.LOOK_EVERY", 0.02)


async def choose(learner, text, label="1"):
    card = await learner.says(text)
    await learner.presses(card, label)
    return card


async def news(stage, person):
    await until(lambda: not stage.sql("SELECT * FROM notices"))
    await stage.settle()
    return last(stage, person)


def last(stage, person):
    return [each for each in stage.telegram.sent if each.chat_id == person.id][-1]


def statuses(stage):
    return [status for (status,) in stage.sql("SELECT status FROM pairs ORDER BY id")]


async def test_review_steps_through_groups_and_undoes(stage, ann, bo, maintainer):
    await choose(ann, "我很高行")
    await choose(ann, "我买了一个衬衫")
    await choose(bo, "<b>他有一个衬衫")
    panel = await maintainer.says("/review")
    assert "Waiting: 3. With this edit: 2.\n个→件" in panel.text
    assert "<b>他有" in panel.text
    assert not re.search(f"Ann|Bo|{ann.id}", panel.text)
    await maintainer.presses(panel, "Approve 2")
    assert statuses(stage) == ["pending", "approved", "approved"]
    assert "✓ 行→兴 · −行" in panel.text
    await maintainer.presses(panel, "Undo")
    assert statuses(stage) == ["pending"] * 3
    for label in ("2", "Approve", "Skip", "Skip"):
        await maintainer.presses(panel, label)
    assert statuses(stage) == ["pending", "approved", "pending"]
    assert "Skipped, and still waiting: 2" in panel.text
    assert stage.sql("SELECT DISTINCT reviewer FROM rulings") == [("Dee",)]


async def test_only_maintainers_review_and_only_in_private(stage, ann, maintainer, group):
    await choose(ann, "我很高行")
    panel = await maintainer.says("/review")
    approve = panel.button("Approve")["callback_data"]
    for command in ("/review", "/console", "/start review"):
        assert not re.search("高行|token|/review", (reply := await ann.says(command)).text)
    assert "no longer works" in (await ann.presses(reply, data=approve))
    assert await maintainer.says("/console", group) is None
    assert statuses(stage) == ["pending"]
    assert "/review" in (await maintainer.says("/help")).text
    await maintainer.presses(panel, "Reject")
    assert "in the meantime" in (await maintainer.presses(panel, data=approve))
    assert statuses(stage) == ["rejected"]


async def test_an_edit_is_told_and_history_and_practice_follow(stage, ann, maintainer):
    await choose(ann, "我买了一个衬衫。", "4")
    await maintainer.presses(await maintainer.says("/review"), "Edit")
    again = await maintainer.says("looks fine to me", reply_to=last(stage, maintainer))
    assert "whole corrected sentence" in again.text
    await maintainer.says("一件", reply_to=again)
    assert stage.pairs() == [("我买了一个衬衫。", "我买了一件衬衫。")]
    assert "corrects it like this:\n我买了一个件衬衫。\nInstead of: 我买了一条衬衫。" in (await news(stage, ann)).text
    assert "一个件衬衫" in (await ann.says("/history")).text
    quiz = await ann.says("/practice")
    await ann.presses(quiz, re.search(r"(\d) 我买了一件衬衫", quiz.text)[1])
    assert "Yes!" in quiz.text


async def test_a_rejection_is_told_in_the_learners_language_and_so_is_its_undoing(stage, maintainer):
    mei = stage.person(400, "Mei", "zh-tw")
    await choose(mei, "我很高行")
    panel = await maintainer.says("/review")
    await maintainer.presses(panel, "Reject")
    assert "沒有採納" in (await news(stage, mei)).text
    assert "高行" not in (await mei.says("/history")).text + (await mei.says("/practice")).text
    await maintainer.presses(panel, "Undo")
    assert "撤銷了" in (await news(stage, mei)).text
    assert "高行" in (await mei.says("/practice")).text


async def test_a_slip_that_is_undone_in_time_is_never_told(stage, ann, maintainer, monkeypatch):
    monkeypatch.setattr("bot.review.notices.TIME_TO_UNDO", 1000)
    card = await choose(ann, "我很高行")
    panel = await maintainer.says("/review")
    for label in ("Reject", "Undo"):
        await maintainer.presses(panel, label)
    stage.sql("UPDATE notices SET due_at = 0")
    assert await news(stage, ann) is card


async def test_a_later_answer_on_the_card_does_not_revive_a_rejected_one(stage, ann, maintainer):
    card = await choose(ann, "我很高行，我很欢你", "3")
    await maintainer.presses(await maintainer.says("/review"), "Reject")
    await ann.presses(card, "1")
    assert [target for _, target in stage.pairs()] == ["我很高手，我很欢你", "我很高行，我很喜欢你"]
    await ann.presses(card, "Undo")
    assert statuses(stage) == ["rejected"]
    await ann.presses(card, "Undo")
    assert stage.pairs() == []


async def test_another_process_leaves_the_digest_and_other_notices(stage, ann, maintainer, caplog):
    async def digest():
        with opened(stage.folder) as store, store.transaction() as db:
            notices.tell_maintainers(db, [MAINTAINER], "no-such-message")
            notices.send_digest(db, [MAINTAINER])
        return await news(stage, maintainer)

    assert "waiting" not in (await digest()).text
    await choose(ann, "我很高行", "Mine is right")
    message = await digest()
    assert "review: 1. The commonest edits:\n1 × Mine is right, not 行→兴\n\n/review" in message.text
    assert "no-such-message" in caplog.text


async def test_sentences_leave_a_maintainers_chat_after_a_day(stage, ann, maintainer):
    await choose(ann, "我很高行")
    panel = await maintainer.says("/review")
    with opened(stage.folder) as store, store.transaction() as db:
        assert sweep(db, time.time()) == []
        assert [call.params["message_id"] for call in sweep(db, time.time() + DAY)] == [panel.raw["message_id"]]


async def test_the_console_link_is_not_previewed(stage, maintainer):
    reply = await maintainer.says("/console")
    assert re.search(r"http://127\.0\.0\.1:8080/console/sign-in\?token=\w{48}\n", reply.text)
    assert stage.telegram.called("sendMessage")[-1]["link_preview_options"] == {"is_disabled": True}


async def test_forget_reaches_every_table_of_review_and_the_backups(stage, ann, maintainer, monkeypatch):
    monkeypatch.setattr("bot.review.notices.TIME_TO_UNDO", 1000)
    await choose(ann, "我的秘密是我很高行")
    await maintainer.presses(await maintainer.says("/review"), "Edit")
    await maintainer.says("我的秘密是我很高手", reply_to=last(stage, maintainer))
    await maintainer.says("/console")
    with opened(stage.folder) as store:
        with store.transaction() as db:
            pseudonym = db.get(Learner, ann.id).pseudonym
            lists.set_blocked(db, Reviewer("Dee", MAINTAINER), pseudonym, blocked=True)
        copy = back_up(store.path)
    for person in (ann, maintainer):
        await person.presses(await person.says("/forget"), "Erase everything")
    for path in (copy, *stage.folder.glob("hongbi.db*")):
        assert not any(trace.encode() in path.read_bytes() for trace in ("秘密", pseudonym, "Dee"))
    assert stage.sql("SELECT action, user_id, reviewer_id FROM rulings") == [
        ("edit", None, None),
        ("block", None, None),
    ]
