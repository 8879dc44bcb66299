"""Working through a card in a private chat."""

import json

import pytest

TWO = "我昨天买了一个衬衫，穿起来很舒服得。"


async def test_a_card_goes_segment_by_segment_to_the_corrected_text(stage, ann):
    card = await ann.says(TWO)
    assert card.replies_to == ann.last.id
    assert card.html.startswith("我昨天买了一<b><u>个</u></b>衬衫，穿起来很舒服<u>得</u>。\n1 of 2 · ")
    assert "\n1 ★ 我昨天买了一<s>个</s><b>件</b>衬衫，\n2 " in card.html
    assert "Less sure; some of these are wrong:\n3 " in card.text
    assert card.labels[:5] == ["1 ★ 个→件", "2 一个→件", "3 个→套", "4 个→条", "5 个→些"]
    assert card.labels[5:9] == ["Mine is right", "Write my own", "Not sure", "Why?"]

    await ann.presses(card, "1")
    assert card.html.startswith("我昨天买了一件衬衫，穿起来很舒服<b><u>得</u></b>。\n2 of 2")
    assert card.labels[0] == "1 −得"
    assert stage.sql("SELECT target, unsettled FROM pairs") == [("我昨天买了一件衬衫，穿起来很舒服得。", "[[10, 18]]")]

    await ann.presses(card, "2")
    assert "我昨天买了一<s>个</s><b>件</b>衬衫，穿起来很舒服<s>得</s><b>的</b>。" in card.html
    assert card.button("Copy")["copy_text"]["text"] == "我昨天买了一件衬衫，穿起来很舒服的。"
    assert stage.pairs() == [(TWO, "我昨天买了一件衬衫，穿起来很舒服的。")]
    about = stage.sql("SELECT language, corrected_by, status, model, unsettled FROM pairs")
    assert about == [("zh", "button", "pending", "scripted", "[]")]
    decisions = stage.sql("SELECT rank, sure, shown FROM decisions ORDER BY start")
    assert [(rank, sure, len(json.loads(shown))) for rank, sure, shown in decisions] == [(1, 1, 5), (2, 0, 5)]
    assert stage.telegram.sent == [card]


async def test_undo_takes_back_one_answer_at_a_time(stage, ann):
    card = await ann.says(TWO)
    first = card.html
    for label in ("1", "1", "Undo"):
        await ann.presses(card, label)
    assert stage.pairs() == [(TWO, "我昨天买了一件衬衫，穿起来很舒服得。")]
    await ann.presses(card, "Undo")
    assert card.html == first
    assert stage.pairs() == stage.sql("SELECT * FROM decisions") == []


async def test_not_sure_logs_nothing_and_mine_is_right_logs_no_edit(stage, ann):
    card = await ann.says(TWO)
    await ann.presses(card, "Not sure")
    assert stage.pairs() == []
    await ann.presses(card, "Mine is right")
    assert stage.sql("SELECT source, target, unsettled FROM pairs") == [(TWO, TWO, "[[0, 10]]")]
    assert "unchanged" in card.text
    assert "You weren't sure of one place" in card.text


async def test_each_sentence_is_its_own_pair(stage, ann):
    card = await ann.says("你好。我很高行。\n我很欢你")
    await ann.presses(card, "1")
    assert "我很<b><u>＿</u></b>欢你" in card.html
    await ann.presses(card, "1 ★ +喜")
    assert stage.pairs() == [("我很高行。", "我很高兴。"), ("我很欢你", "我很喜欢你")]


async def test_a_double_tap_stores_one_answer(stage, ann):
    card = await ann.says(TWO)
    ann.tap(card, "1")
    await ann.presses(card, "1")
    assert "2 of 2" in card.text
    assert stage.sql("SELECT count(*) FROM decisions") == [(1,)]


async def test_a_card_and_its_prompt_outlive_a_restart(stage, ann):
    card = await ann.says(TWO)
    await stage.restart()
    await ann.presses(card, "1")
    await ann.presses(card, "Write my own")
    await stage.restart()
    await ann.says("穿起来很舒适", reply_to=stage.telegram.sent[-1])
    assert stage.pairs() == [(TWO, "我昨天买了一件衬衫，穿起来很舒适。")]


async def test_write_my_own_is_bound_to_its_card(stage, ann):
    first, second = await ann.says("我很高行。"), await ann.says(TWO)
    await ann.presses(first, "Write my own")
    prompt = stage.telegram.sent[-1]
    assert prompt.params["reply_markup"]["force_reply"]
    await ann.presses(second, "Write my own")
    assert await ann.says("我很开心。", reply_to=prompt) is None
    assert "<b>开心</b>" in first.html
    assert prompt.deleted
    assert "1 of 2" in second.text
    assert stage.sql("SELECT target, corrected_by FROM pairs") == [("我很开心。", "typed")]


async def test_a_prompt_goes_when_its_card_moves_on_and_swallows_no_message(stage, ann):
    card = await ann.says(TWO)
    await ann.presses(card, "Write my own")
    await ann.presses(card, "Write my own")
    first, second = stage.telegram.sent[1:]
    assert (first.deleted, second.deleted) == (True, False)
    await ann.presses(card, "1")
    assert second.deleted
    assert (await ann.says("我很高行", reply_to=second)).labels[0] == "1 ★ 行→兴"


async def test_a_reply_to_a_prompt_that_was_overtaken_changes_nothing(stage, ann):
    card = await ann.says(TWO)
    stage.telegram.fail("sendMessage", 0.5)
    ann.tap(card, "Write my own")
    await ann.presses(card, "1")
    assert "moved on" in (await ann.says("一套", reply_to=stage.telegram.sent[-1])).text
    assert stage.sql("SELECT rank FROM decisions") == [(1,)]


async def test_retyping_the_text_as_corrected_so_far_keeps_the_earlier_answer(stage, ann):
    card = await ann.says(TWO)
    await ann.presses(card, "1")
    await ann.presses(card, "Write my own")
    await ann.says(TWO.replace("个", "件"), reply_to=stage.telegram.sent[-1])
    assert "Copy" in card.labels
    assert stage.sql("SELECT corrected_by, sure FROM decisions ORDER BY start") == [("button", 1), ("typed", 0)]


async def test_why_never_vouches_for_a_guess(ann):
    card = await ann.says("我不有钱")
    await ann.presses(card, "Look harder")
    await ann.presses(card, "Why?")
    assert ("💡" in card.text, "✓" in card.text) == (True, False)


@pytest.mark.parametrize(
    ("typed", "target", "finished"),
    [
        ("件", "我昨天买了一件衬衫，穿起来很舒服得。", False),
        ("我昨天买了一个衬衫", TWO, False),
        ("我昨天买了件衬衫，穿起来很舒服。", "我昨天买了件衬衫，穿起来很舒服。", True),
    ],
)
async def test_a_word_a_clause_or_everything_may_be_typed(stage, ann, typed, target, finished):
    card = await ann.says(TWO)
    await ann.presses(card, "Write my own")
    await ann.says(typed, reply_to=stage.telegram.sent[-1])
    assert stage.pairs() == [(TWO, target)]
    assert ("Copy" in card.labels) == finished


@pytest.mark.parametrize("typed", ["what?", "谢谢", None])
async def test_a_reply_that_is_no_correction_is_asked_again(stage, ann, typed):
    await ann.presses(await ann.says(TWO), "Write my own")
    again = await ann.says(typed, reply_to=stage.telegram.sent[-1])
    assert "can't see where" in again.text
    assert stage.pairs() == []
    await ann.says("一件", reply_to=again)
    assert len(stage.pairs()) == 1


async def test_accept_all_applies_only_stars_and_logs_nothing(stage, ann):
    card = await ann.says(f"我很高行。{TWO}")
    await ann.presses(card, "Accept all")
    assert card.text.startswith("我很高兴。我昨天买了一件衬衫，穿起来很舒服得。\n3 of 3")
    assert stage.pairs() == []
    await ann.presses(card, "1")
    assert stage.sql("SELECT target, unsettled FROM pairs") == [("我昨天买了一个衬衫，穿起来很舒服。", "[[0, 10]]")]


async def test_why_sets_both_words_side_by_side(ann):
    card = await ann.says("我买了一个衬衫。")
    await ann.presses(card, "Why?")
    assert "💡 个→件 · Measure word" in card.text
    assert "gè" in card.text
    assert "jiàn" in card.text
    await ann.presses(card, "5")
    await ann.presses(card, "Why?")
    assert "💡 个→些" in card.text
    assert "✓" not in card.text


@pytest.mark.parametrize("action", ["9", "accept", "undo", "harder", "check", "agree", "1:1", "'; DROP TABLE pairs"])
async def test_data_that_no_button_holds_changes_nothing(stage, ann, action):
    card = await ann.says(TWO)
    before = card.html
    await ann.presses(card, data=card.button("1")["callback_data"][:-1] + action)
    assert (card.html, stage.pairs()) == (before, [])


async def test_another_user_cannot_answer_or_read_a_card_by_its_id(stage, ann, bo):
    card, own = await ann.says(TWO), await bo.says("我很高行")
    for action in ("1", "why", "copy", "agree", "dismiss", "ask-team"):
        assert await bo.presses(own, data=card.button("1")["callback_data"][:-1] + action)
    assert "衬衫" not in own.text
    assert (stage.pairs(), stage.telegram.sent) == ([], [card, own])
