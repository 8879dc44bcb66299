import pytest

from tests.stand_in.chats import Refusal
from tests.stand_in.stage import until

TWO = "我很高行，我很欢你"


async def ask_team(learner, text):
    card = await learner.says(text)
    await learner.presses(card, "Ask a person")
    await learner.presses(card, "Send it to the maintainers")
    return learner.telegram.sent[-1]


async def forget(learner):
    await learner.presses(await learner.says("/forget"), "Erase everything")


async def test_logging_can_be_turned_off_and_on(stage, ann):
    panel = await ann.says("/privacy")
    await ann.presses(panel, "Turn logging off")
    card = await ann.says("我很高行")
    await ann.presses(card, "1")
    assert "Copy" in card.labels
    assert stage.pairs() == stage.sql("SELECT * FROM tallies") == []
    assert "logging is off" in (await ann.says("/history")).text
    await ann.presses(panel, "Turn logging on")
    await ann.presses(await ann.says("我很高行"), "1")
    assert len(stage.pairs()) == 1


async def test_forget_erases_a_user_from_the_file_itself(stage, ann, bo, maintainer, group):
    card = await ann.says("我的秘密是我很高行，我很欢你")
    for label in ("1", "Ask a person", "Send it to the maintainers"):
        await ann.presses(card, label)
    question = stage.telegram.sent[-1]
    await ann.says("/correctme zh", group)
    await bo.presses(await ann.says("/fix 一件", group, reply_to=bo.write("一个衬衫", group)), "Accept")
    await ann.presses(await maintainer.says("/fix 一套", group, reply_to=bo.last), "I agree")
    traces = ["秘密".encode(), b"Ann", str(ann.id).encode(), ann.id.to_bytes(4, "big")]
    assert all(map(stage.on_disk, traces))

    await ann.presses(await ann.says("/forget"), "Cancel")
    assert len(stage.pairs()) == 2
    confirmation = await ann.says("/forget")
    await ann.presses(confirmation, "Erase everything")
    assert confirmation.text.startswith("Erased")
    await until(lambda: not any(map(stage.on_disk, traces)), 10)
    assert stage.pairs() == [("一个衬衫", "一件衬衫")]
    assert question.deleted


@pytest.mark.parametrize(("first", "target"), [("on", "我很高兴，我很欢你"), ("off", "我很高行，我很喜欢你")])
async def test_only_the_answers_given_with_logging_on_are_kept(stage, ann, first, target):
    panel, card = await ann.says("/privacy"), await ann.says(TWO)
    for logging in (first, "off" if first == "on" else "on"):
        await ann.presses(panel, data=f"logging:{logging}")
        await ann.presses(card, "1")
    assert stage.pairs() == [(TWO, target)]


async def test_old_buttons_bring_nothing_back_after_forget(stage, ann):
    await ann.presses(await ann.says("/settings"), data="set:locale:en")
    card = await ann.says(TWO)
    message = ann.last
    await ann.presses(card, "1")
    quiz = await ann.says("/practice")
    await forget(ann)
    assert "expired" in await ann.presses(card, "1")
    assert "no longer works" in await ann.presses(quiz, "1")
    assert await ann.edits(message, "我很高行") is None
    assert stage.sql("SELECT id FROM learners UNION SELECT id FROM cards UNION SELECT id FROM pairs") == []
    assert (ann.id, "") not in stage.telegram.menus


@pytest.mark.parametrize("days", [0, 3])
async def test_forget_takes_the_text_out_of_a_maintainers_chat(stage, ann, maintainer, days):
    await maintainer.says("高兴", reply_to=await ask_team(ann, "秘密很高行"))
    stage.telegram.clock_skew += days * 86400
    stage.sql("UPDATE cards SET created_at = created_at - ?", days * 86400)
    await forget(ann)
    left = [each.text for each in stage.telegram.sent if each.chat_id == maintainer.id and not each.deleted]
    assert [text for text in left if "秘密" in text] == []


async def test_a_question_that_is_still_waiting_is_not_sent_after_forget(stage, ann, maintainer):
    card, confirmation = await ann.says("秘密很高行"), await ann.says("/forget")
    await ann.presses(card, "Ask a person")

    def busy(method, params):
        if params.get("chat_id") == maintainer.id:
            raise Refusal(500)

    stage.telegram.fault = busy
    ann.tap(card, "Send it to the maintainers")
    await ann.presses(confirmation, "Erase everything")
    stage.telegram.fault = lambda *_: None
    await maintainer.says("/help")
    assert [each.text for each in stage.telegram.sent if "🙋" in each.text] == []
