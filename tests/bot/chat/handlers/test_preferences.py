import pytest

from tests.stand_in.stage import until


async def choose(person, setting, choice):
    panel = await person.says("/settings")
    await person.presses(panel, setting)
    await person.presses(panel, choice)
    return panel


async def test_settings_reach_the_engine(stage, ann):
    assert "no errors" in (await ann.says("我不有钱")).text
    await choose(ann, "Strictness", "Picky")
    await choose(ann, "Script", "Traditional")
    panel = await choose(ann, "I'm learning", "Chinese")
    assert panel.labels[:3] == ["I'm learning: Chinese", "Script: Traditional 繁體", "Strictness: Picky"]
    assert (await ann.says("我不有钱")).labels[0] == "1 不→没"
    assert stage.corrector.options == {
        "strictness": "picky",
        "language": "zh",
        "script": "traditional",
        "protected": (),
    }


@pytest.mark.parametrize(("system", "reading"), [("Pinyin", "件 jiàn"), ("Zhuyin", "件 ㄐㄧㄢˋ")])
async def test_readings_show_for_the_changed_words(ann, system, reading):
    assert reading not in (await ann.says("一个衬衫")).text
    await choose(ann, "Readings", system)
    card = await ann.says("一个衬衫")
    assert reading in card.text
    await ann.presses(card, "1")
    assert reading in card.text


@pytest.mark.parametrize(
    ("language", "label"),
    [("zh-hans", "不确定"), ("zh-hant", "不確定"), ("zh-TW", "不確定"), ("ja", "わからない"), ("de", "Not sure")],
)
async def test_the_interface_starts_in_the_telegram_language(stage, language, label):
    assert label in (await stage.person(1, "Eri", language).says("我很高行")).labels


async def test_a_chosen_interface_language_brings_its_own_menu(stage, ann):
    panel = await choose(ann, "🌐", "繁體中文")
    assert panel.text == "設定"
    assert stage.telegram.menus[ann.id, ""]["settings"] == "設定"


async def test_each_scope_has_its_menu(stage):
    menus = stage.telegram.menus
    await until(lambda: len(menus) == 9)
    assert "practice" in menus["all_private_chats", ""]
    assert list(menus["all_group_chats", "ja"]) == ["check", "fix", "correctme", "help"]
    assert "pause" in menus["all_chat_administrators", "zh"]


@pytest.mark.parametrize("data", ["set:unlogged:1", "set:locale:xx", "set:id", "group:automatic:on", "correctme:zh"])
async def test_a_setting_that_no_button_offers_is_refused(stage, ann, data):
    assert await ann.presses(await ann.says("/settings"), data=data)
    assert stage.sql("SELECT id FROM learners UNION SELECT id FROM groups") == []
