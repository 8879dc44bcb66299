"""Corrections by people: /fix, and Ask a person."""

import pytest

TEXT = "我昨天买了一个衬衫，穿起来很舒服。"
FIXED = "我昨天买了一件衬衫，穿起来很舒服。"


async def ask(learner, card, whom):
    await learner.presses(card, "Ask a person")
    await learner.presses(card, whom)
    return learner.telegram.sent[-1]


@pytest.mark.parametrize("typed", [FIXED, "我昨天买了一件衬衫", "一件", "件"])
async def test_a_fix_is_logged_once_its_author_accepts(stage, ann, bo, admin, group, typed):
    original = ann.write(TEXT, group)
    offer = await bo.says(f"/fix {typed} | 衣服用<件>", group, reply_to=original)
    assert offer.replies_to == original.id
    assert offer.text == "✍ Bo <i> suggests:\n我昨天买了一个件衬衫，穿起来很舒服。\n\n💬 衣服用<件>"
    assert "other members" in await bo.presses(offer, "I agree")
    assert "someone else's" in await bo.presses(offer, "Accept")
    await admin.presses(offer, "I agree")
    assert ("👍 1" in offer.text, stage.pairs()) == (True, [])
    await ann.presses(offer, "Accept")
    logged = stage.sql("SELECT source, target, corrected_by, status, user_id, helper_id, agreed FROM pairs")
    assert logged == [(TEXT, FIXED, "peer", "pending", ann.id, bo.id, 1)]
    await admin.presses(offer, "I agree")
    assert stage.sql("SELECT agreed FROM pairs") == [(0,)]
    await ann.presses(offer, "Undo")
    assert stage.pairs() == []


async def test_a_fix_that_cannot_be_used_says_why(stage, ann, bo, admin, group):
    original = ann.write(TEXT, group)
    for text, replied, reply in [
        ("/fix 一件", None, "Reply to a member's message"),
        ("/fix", original, "Reply to a member's message"),
        ("/fix 一件", admin.write(TEXT, group, anonymous=True), "anonymous"),
        (f"/fix {TEXT}", original, "can't see what that changes"),
        ("/fix 谢谢", original, "can't see what that changes"),
        ("/fix 你好", ann.write("hello", group), "fixes of Chinese text"),
    ]:
        assert reply in (await bo.says(text, group, reply_to=replied)).text
    assert stage.sql("SELECT id FROM cards UNION SELECT id FROM learners") == []


async def test_a_maintainer_is_asked_only_with_consent_and_the_answer_comes_back(stage, ann, maintainer):
    card = await ann.says(f"这是秘密。{TEXT}")
    await ann.presses(card, "Ask a person")
    assert TEXT in card.text
    await ann.presses(card, "Back")
    assert stage.telegram.sent[-1] is card
    question = await ask(ann, card, "Send it to the maintainers")
    assert (question.chat_id, "Sent." in card.text) == (maintainer.id, True)
    assert (TEXT in question.text, "秘密" in question.text, "Ann" in question.text) == (True, False, False)

    await maintainer.says("一件衬衫\n衣服用件", reply_to=question)
    answer = [message for message in stage.telegram.sent if message.chat_id == ann.id][-1]
    assert "A maintainer suggests" in answer.text
    assert "💬 衣服用件" in answer.text
    assert "Answers so far: 1" in question.text
    assert stage.sql("SELECT target, corrected_by, status FROM pairs") == [(FIXED, "maintainer", "approved")]


async def test_a_maintainer_can_say_that_it_is_right(stage, ann, maintainer):
    question = await ask(ann, await ann.says("你好吗"), "Send it to the maintainers")
    await maintainer.presses(question, "It's right")
    await maintainer.presses(question, "It's right")
    assert sum("finds nothing to change" in message.text for message in stage.telegram.sent) == 1
    assert stage.pairs() == [("你好吗", "你好吗")]


async def test_a_maintainers_answer_reaches_a_member_who_never_started_the_bot(stage, ann, maintainer, group):
    question = await ask(ann, await ann.says(f"/check {TEXT}", group), "Send it to the maintainers")
    await maintainer.says("一件", reply_to=question)
    link = [message for message in stage.telegram.sent if message.chat_id == group][-1]
    assert "件" not in link.text
    assert stage.sql("SELECT role FROM posts WHERE chat_id = ? AND message_id = ?", group, link.id) == [("request",)]
    assert "<b>件</b>" in (await ann.opens(link)).html


async def test_the_group_can_be_asked(stage, ann, bo, group):
    await ann.says("/start")
    question = await ask(ann, await ann.says(f"/check {TEXT}", group), "Post it in the group")
    assert question.chat_id == group
    assert await bo.says("我觉得不错", group, reply_to=question) is None
    await bo.says("/fix 一件", group, reply_to=question)
    copies = {message.chat_id: message for message in stage.telegram.sent[-2:]}
    assert stage.pairs() == []
    await ann.presses(copies[ann.id], "Accept")
    assert "Accepted by the author" in copies[group].text
    assert stage.sql("SELECT target, corrected_by FROM pairs") == [(FIXED, "peer")]


async def test_there_is_no_button_when_there_is_nobody_to_ask(stage, ann):
    stage.options["maintainers"] = []
    await stage.restart()
    assert "Ask a person" not in (await ann.says(TEXT)).labels


async def test_a_maintainer_can_confirm_with_a_note_and_is_told_how_to_answer(stage, ann, maintainer):
    question = await ask(ann, await ann.says("你好吗"), "Send it to the maintainers")
    assert "with the corrected text" in (await maintainer.says("Looks fine", reply_to=question)).text
    await maintainer.says("你好吗 | A bit formal", reply_to=question)
    answer = [message for message in stage.telegram.sent if message.chat_id == ann.id][-1]
    assert answer.text == "👌 A maintainer finds nothing to change:\n你好吗\n\n💬 A bit formal"


async def test_a_maintainer_can_take_an_answer_back_and_answer_again(stage, ann, maintainer):
    question = await ask(ann, await ann.says("你好吗"), "Send it to the maintainers")
    await maintainer.says("这句没问题", reply_to=question)
    copies = {message.chat_id: message for message in stage.telegram.sent}
    take_back = copies[maintainer.id].button("Take it back")["callback_data"]
    assert "no longer works" in await ann.presses(copies[ann.id], data=take_back)
    await maintainer.presses(copies[maintainer.id], "Take it back")
    assert (stage.pairs(), copies[ann.id].text) == ([], "This was withdrawn.")
    await maintainer.presses(question, "It's right")
    assert stage.pairs() == [("你好吗", "你好吗")]


async def test_a_maintainers_edit_replaces_the_approved_pair(stage, ann, maintainer):
    await maintainer.says("一见", reply_to=await ask(ann, await ann.says(TEXT), "Send it to the maintainers"))
    assert await maintainer.edits(maintainer.last, "一件") is None
    assert ["<b>件</b>" in message.html for message in stage.telegram.sent[-2:]] == [True, True]
    assert stage.sql("SELECT target, status FROM pairs") == [(FIXED, "approved")]


async def test_a_fix_follows_its_edit_until_it_is_accepted(stage, ann, bo, admin, group):
    offer = await bo.says("/fix 一见", group, reply_to=ann.write(TEXT, group))
    old = offer.button("Accept")["callback_data"]
    await admin.presses(offer, "I agree")
    await bo.edits(bo.last, "/fix 一见")
    assert "👍 1" in offer.text
    await bo.edits(bo.last, "/fix 一件 | typo")
    assert offer.text.endswith("一个件衬衫，穿起来很舒服。\n\n💬 typo")
    assert "moved on" in await ann.presses(offer, data=old)
    await ann.presses(offer, "Accept")
    await bo.edits(bo.last, "/fix 一套")
    assert (stage.pairs(), "套" in offer.text) == ([(TEXT, FIXED)], False)


@pytest.mark.parametrize(("typed", "unsettled"), [("一件", "[[5, 9]]"), ("一件衬衫，我很高行", "[]")])
async def test_a_suspect_clause_that_a_peer_did_not_write_out_is_unsettled(stage, ann, bo, group, typed, unsettled):
    await ann.presses(await bo.says(f"/fix {typed}", group, reply_to=ann.write("一个衬衫，我很高行", group)), "Accept")
    assert stage.sql("SELECT target, unsettled FROM pairs") == [("一件衬衫，我很高行", unsettled)]


async def test_a_late_answer_is_not_taken_for_the_maintainers_own_text(stage, ann, maintainer):
    question = await ask(ann, await ann.says(TEXT), "Send it to the maintainers")
    await ann.presses(await ann.says("/forget"), "Erase everything")
    assert "can't pass your answer on" in (await maintainer.says(FIXED, reply_to=question)).text
    assert stage.sql("SELECT * FROM cards") == []


async def test_a_sentence_is_put_to_the_same_people_once(stage, ann, maintainer):
    card = await ann.says(TEXT)
    assert await ask(ann, card, "Send it to the maintainers") is await ask(ann, card, "Send it to the maintainers")
    assert "already asked" in card.text


@pytest.mark.parametrize(("started", "notices"), [([], 1), ([902], 0)])
async def test_the_learner_hears_if_no_maintainer_could_be_reached(stage, ann, started, notices):
    stage.options["maintainers"] = [901, 902]
    await stage.restart()
    for each in started:
        await stage.person(each, "Dee").says("/start")
    await ask(ann, await ann.says(TEXT), "Send it to the maintainers")
    assert sum("couldn't deliver" in message.text for message in stage.telegram.sent) == notices
