import pytest

from engine.languages import LANGUAGES
from engine.message import Message


def languages(text, assume=None, enabled=("zh", "ja")):
    return list(Message(text, {code: LANGUAGES[code] for code in enabled}, assume, None).windows.values())


@pytest.mark.parametrize(
    ("text", "assume", "expected"),
    [
        ("私は学生です。我们走吧。", None, ["ja", "zh"]),
        ("私は学生です。我们走吧。", "zh", ["ja", "zh"]),
        ("私は学生です。我是学生。", "ja", ["ja", "zh"]),
        ("ｺｰﾋｰ", None, ["ja"]),
        ("東京駅", None, ["ja"]),
        ("今天天氣真好", None, ["zh"]),
        ("爲什麼鴕鳥不會飛？", None, ["zh"]),
        ("房間裏有沒有浴缸？", None, ["zh"]),
        ("辛亥路一段三〇號前", None, ["zh"]),
        ("明天下午三点去学校", None, ["zh"]),
        ("Hello there", "ja", ["other"]),
        ("How do I use は in a question?", None, ["other"]),
    ],
)
def test_a_sentence_that_shows_its_language(text, assume, expected):
    assert languages(text, assume) == expected


@pytest.mark.parametrize(
    ("text", "assume", "expected"),
    [
        ("勉強中", None, "other"),
        ("了解", None, "other"),
        ("勉強中", "ja", "ja"),
        ("勉強中", "zh", "zh"),
        ("今日は雨。勉強中", None, "ja"),
        ("我很忙。勉強中", None, "zh"),
        ("今日は雨。勉強中", "zh", "other"),
        ("今日は雨。我很忙。勉強中", None, "other"),
        ("今日は雨。我很忙。勉強中", "ja", "ja"),
    ],
)
def test_kanji_alone_go_by_the_setting_and_the_message_and_in_doubt_by_neither(text, assume, expected):
    assert languages(text, assume)[-1] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("这是我の猫", "zh"), ("我の猫", "zh"), ("他来了。小明の生日", "zh"), ("小明の生日", "other"), ("私の本", "ja")],
)
def test_one_no_does_not_make_chinese_japanese(text, expected):
    assert languages(text)[-1] == expected


def test_the_only_enabled_language_takes_what_could_be_either():
    assert languages("大家好", enabled=["zh"]) == ["zh"]
    assert languages("日本の大学", enabled=["zh"]) == ["other"]
    assert languages("勉強中", enabled=["ja"]) == ["ja"]
