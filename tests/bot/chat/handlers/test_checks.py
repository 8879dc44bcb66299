"""Text as people type it."""

import pytest

from bot.chat import flood
from tests.stand_in.rules import units
from tests.stand_in.stage import Stage

STICKER = {"file_id": "a", "file_unique_id": "a", "type": "regular", "width": 1, "height": 1}
STICKER |= {"is_animated": False, "is_video": False}
PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]


def underlined(message):
    data = message.text.encode("utf-16-le")
    spans = [(each["offset"], each["length"]) for each in message.raw["entities"] if each["type"] == "underline"]
    return [data[2 * start : 2 * (start + length)].decode("utf-16-le") for start, length in spans]


async def test_the_shipped_model_corrects_a_sentence(telegram, corrector, tmp_path):
    async with Stage(telegram, corrector, tmp_path) as stage:
        ann = stage.person(1, "Ann")
        card = await ann.says("我很高行认识你。")
        assert [label[0] for label in card.labels[:5]] == list("12345")
        await ann.presses(card, "1")
        assert stage.pairs() == [("我很高行认识你。", "我很高兴认识你。")]


async def test_start_offers_an_example_that_is_not_logged(stage, ann):
    welcome = await ann.says("/start")
    assert "What I store" in welcome.text
    await ann.presses(welcome, "Try the example")
    await ann.presses(stage.telegram.sent[-1], "1 ★ 个→件")
    assert stage.pairs() == []
    assert "/practice" in (await ann.says("/help")).text
    assert "/practice" in (await ann.says("/nonsense")).text


async def test_markup_is_shown_as_typed(ann):
    text = "<b>a & *b* _c_ &amp; </s>我很高行"
    card = await ann.says(text)
    assert card.text.startswith(text)
    await ann.presses(card, "Write my own")
    assert "</s>我很高行" in ann.telegram.sent[-1].text
    await ann.presses(card, "1")
    assert card.button("Copy")["copy_text"]["text"] == text.replace("行", "兴")


@pytest.mark.parametrize("before", ["😀👨‍👩‍👧", "𰻞𰻞面", "你好\n\n"])
async def test_the_mark_lands_on_the_right_character(ann, before):
    assert underlined(await ann.says(f"{before}我很高行")) == ["行"]


@pytest.mark.parametrize("command", ["", "/check "])
@pytest.mark.parametrize("kind", [{"type": "code"}, {"type": "text_link", "url": "https://example.org"}])
async def test_code_and_links_are_protected(stage, ann, command, kind):
    entity = kind | {"offset": units(f"{command}😀𰻞"), "length": 2}
    card = await ann.says(f"{command}😀𰻞高行，一个衬衫", entities=[entity])
    assert stage.corrector.options["protected"] == ((2, 4),)
    assert underlined(card) == ["个"]


@pytest.mark.parametrize(
    ("fields", "reply"),
    [
        ({"text": "私は高行が好きです"}, "looks like Japanese"),
        ({"text": "How are you?"}, "only check Chinese"),
        ({"text": "wǒ hěn gāoxìng"}, "pinyin"),
        ({"text": "wo3 hen3 gao1xing4"}, "pinyin"),
        ({"text": "😀"}, "only check Chinese"),
        ({"sticker": STICKER}, "only read text"),
        ({"text": "[]"}, "sentence around the brackets"),
        ({"text": "[微笑]"}, "sentence around the brackets"),
    ],
)
async def test_what_cannot_be_checked_gets_a_useful_line(ann, fields, reply):
    answer = await ann.says(**fields)
    assert reply in answer.text
    assert answer.labels == []


async def test_clean_text_is_never_called_correct_and_can_be_looked_at_harder(stage, ann):
    card = await ann.says("你明天有空吗")
    assert card.text == "I found no errors, but I do miss some."
    await ann.presses(card, "Look harder")
    assert "Only a guess" in card.text
    await ann.presses(card, "Mine is right")
    assert stage.pairs() == [("你明天有空吗", "你明天有空吗")]


@pytest.mark.parametrize(
    "text",
    [
        "好" * 4092 + "我很高行",
        "我很高行，" * 819 + "好",
        "𰻞" * 4092 + "我很高行",
        "我很高行https://example.org/" + "a" * 4072,
    ],
    ids=["unpunctuated", "all wrong", "astral", "one link"],
)
async def test_the_longest_message_fits_its_card_and_comes_back_whole(stage, ann, text):
    assert len(text) == 4096
    card = await ann.says(text)
    assert underlined(card)[0] == "行"
    await ann.presses(card, "Why?")
    await ann.presses(card, "Accept all" if "Accept all ★" in card.labels else "1")
    await ann.presses(card, "Why?")
    assert "Shortened to fit" in card.text
    await ann.presses(card, "Copy")
    assert "".join(part.text for part in stage.telegram.sent[1:]) == text.replace("高行", "高兴")


@pytest.mark.parametrize("blank", ["[权力]", "［权力］", "【权力】"])
async def test_a_word_in_brackets_gets_five_suggestions(stage, ann, blank):
    card = await ann.says(f"人人都有这个{blank}。")
    assert card.labels[:5] == ["1 权利", "2 权力", "3 机会", "4 能力", "5 自由"]
    await ann.presses(card, "1")
    assert stage.pairs() == [("人人都有这个权力。", "人人都有这个权利。")]


async def test_several_blanks_are_taken_in_turn_and_a_hole_is_no_pair(stage, ann):
    card = await ann.says("他有[权力]，也有[]。")
    await ann.presses(card, "2")
    assert "Mine is right" not in card.labels
    await ann.presses(card, "Write my own")
    await ann.says("钱", reply_to=stage.telegram.sent[-1])
    assert card.button("Copy")["copy_text"]["text"] == "他有权力，也有钱。"
    assert stage.pairs() == []


@pytest.mark.parametrize("text", ["【通知】我很高行", "我很高行！[微笑][微笑]", "我[一]很[二]高行[三]了[四]"])
async def test_titles_emoticons_and_too_many_blanks_are_checked_as_text(ann, text):
    card = await ann.says(text)
    assert card.text.startswith(text)
    assert card.labels[0] == "1 ★ 行→兴"


async def test_a_blank_that_was_an_emoticon_is_one_press_from_a_check(ann):
    card = await ann.says("我很高行[微笑]")
    await ann.presses(card, "Check the text instead")
    await ann.presses(card, "1 ★ 行→兴")
    assert card.button("Copy")["copy_text"]["text"] == "我很高兴[微笑]"


async def test_a_caption_is_checked_and_the_rest_of_an_album_is_not_answered(ann):
    assert underlined(await ann.says(photo=PHOTO, caption="我很高行", media_group_id="1")) == ["行"]
    assert await ann.says(photo=PHOTO, media_group_id="1") is None


async def test_a_forwarded_message_is_corrected_but_not_logged(stage, ann):
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    card = await ann.says("/forget 我很高行", forward_origin=origin)
    await ann.presses(card, "1")
    assert "<b>兴</b>" in card.html
    assert "Ask a person" not in card.labels
    assert stage.pairs() == stage.sql("SELECT * FROM tallies") == []


async def test_an_edit_updates_the_card_and_old_buttons_are_refused(stage, ann):
    card = await ann.says("我很高行")
    message, old = ann.last, card.button("1")["callback_data"]
    assert await ann.edits(message, "我买了一个衬衫") is None
    assert underlined(card) == ["个"]
    assert "moved on" in await ann.presses(card, data=old)
    assert stage.pairs() == []


async def test_an_edit_that_changes_no_text_keeps_the_answers_and_runs_no_command(ann):
    card = await ann.says("我很高行")
    await ann.presses(card, "1")
    await ann.edits(ann.last, "我很高行")
    assert "Copy" in card.labels
    await ann.says("/help")
    assert await ann.edits(ann.last, "/help") is None


async def test_an_edit_neither_loses_nor_doubles_pairs(stage, ann):
    card = await ann.says("我很高行。我很欢你。")
    await ann.presses(card, "1")
    await ann.presses(card, "1")
    await ann.edits(ann.last, "我很高兴啊。我很欢你。")
    assert card.button("Copy")["copy_text"]["text"] == "我很高兴啊。我很喜欢你。"
    await ann.presses(card, "Undo")
    await ann.presses(card, "3")
    assert stage.pairs() == [("我很高行。", "我很高兴。"), ("我很欢你。", "我很爱你。")]


async def test_an_edit_keeps_the_answers_of_twin_sentences_apart(stage, ann):
    card = await ann.says("我很高行。我很高行。")
    await ann.presses(card, "1")
    await ann.presses(card, "4")
    await ann.edits(ann.last, "我很欢你。我很高行。我很高行。")
    assert card.text.startswith("我很＿欢你。我很高兴。我很流行。\n1 of 3")
    await ann.presses(card, "Not sure")
    await ann.presses(card, "Undo")
    await ann.presses(card, "Undo")
    assert stage.pairs() == [("我很高行。", "我很高兴。")]


async def test_not_sure_after_an_edit_leaves_what_was_logged(stage, ann):
    card = await ann.says("我很高行")
    await ann.presses(card, "1")
    await ann.edits(ann.last, "你好，我很高行")
    await ann.presses(card, "Not sure")
    assert stage.pairs() == [("我很高行", "我很高兴")]


async def test_an_error_beside_a_blank_is_mentioned_and_never_taught_as_right(stage, ann):
    card = await ann.says("有[权力]，我很高行。")
    await ann.presses(card, "1")
    assert "outside the brackets" in card.text
    assert stage.sql("SELECT target, unsettled FROM pairs") == [("有权利，我很高行。", "[[4, 9]]")]


async def test_an_edit_can_turn_english_into_a_card(ann):
    card = await ann.says("oops")
    await ann.edits(ann.last, "我很高行")
    assert underlined(card) == ["行"]


async def test_inline_mode_offers_versions_and_stores_nothing(stage, ann):
    answer = await ann.types_inline("我买了一个衬衫，我很高行")
    texts = [result["input_message_content"]["message_text"] for result in answer["results"]]
    assert (texts[0], texts[-1], len(texts)) == ("我买了一件衬衫，我很高兴", "我买了一个衬衫，我很高行", 6)
    assert answer["is_personal"]
    assert (await ann.types_inline(""))["button"]["text"] == "Type a sentence in Chinese"
    assert stage.sql("SELECT id FROM cards UNION SELECT id FROM learners") == []


async def test_inline_mode_refuses_a_text_that_may_be_cut_and_a_flood(ann, monkeypatch):
    monkeypatch.setattr(flood, "TAPS_A_MINUTE", 1)
    for refusal in ("Too long", "Over 1 in a minute"):
        answer = await ann.types_inline("我很高行" * 64)
        assert (answer["results"], refusal in answer["button"]["text"]) == ([], True)
    assert await ann.presses(await ann.says("我很高行"), "1") == ""
