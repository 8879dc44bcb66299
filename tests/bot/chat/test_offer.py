import pytest

from bot.chat.voice import Voice
from engine.explanation import LOCALES
from engine.languages import LANGUAGES


async def enable(stage, *languages):
    stage.languages = languages
    await stage.restart()


@pytest.mark.parametrize("locale", LOCALES)
def test_every_language_script_and_reading_has_a_name(locale):
    for each in LANGUAGES.values():
        keys = [f"script.{name}" for name in each.scripts] + [f"readings.{name}" for name in each.readings]
        assert all(map(Voice(locale), [f"language.{each.code}", *keys]))


async def test_the_bot_offers_the_enabled_languages(stage, ann, group):
    await enable(stage, "zh", "ja")
    assert "Write to me in Chinese or Japanese" in (await ann.says("/start")).text
    assert (await ann.says("/correctme", group)).labels[:2] == ["Chinese", "Japanese"]
    panel = await ann.says("/settings")
    for label in ("I'm learning", "Japanese"):
        await ann.presses(panel, label)
    assert LANGUAGES["ja"].gap_example in (await ann.says("/help")).text
    await ann.says("大家好")
    assert stage.corrector.options["language"] == "ja"

    await enable(stage, "zh")
    assert "I'm learning: Detect it" in (await ann.says("/settings")).labels
    assert (await ann.says("猫が好きです")).text == "That looks like Japanese, and I only check Chinese."
    assert stage.corrector.options["language"] is None


async def test_a_bot_for_japanese_never_speaks_of_chinese(stage, ann):
    await enable(stage, "ja")
    for text in ("/start", "/help", "/history", "/stats", "/correctme", "ni3 hao3", "[]", "/settings"):
        reply = await ann.says(text)
        assert not any(word in reply.text + str(reply.labels) for word in ("Chinese", "inyin", "Script", "我"))


async def test_examples_are_in_the_readers_script(stage):
    assert "一個襯衫" in (await stage.person(400, "Mei", "zh-tw").says("/start")).text
