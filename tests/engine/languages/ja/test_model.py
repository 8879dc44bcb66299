"""The shipped Japanese model, on text as people type it."""

import subprocess
import sys

import pytest

import engine


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("図書館に勉強しました。", "図書館で勉強しました。"),
        ("きのう ともだちを あいました", "きのう ともだちに あいました"),
        ("本を読みて、寝ました😴", "本を読んで、寝ました😴"),
        ("この映画は面白いでした。", "この映画は面白かったです。"),
        ("iPhoneの高いのケースを買った。", "iPhoneの高いケースを買った。"),
        ("ｹｰｷを好きです｡", "ｹｰｷが好きです｡"),
        ("我很高行认识你。図書館に勉強しました。", "我很高兴认识你。図書館で勉強しました。"),
    ],
)
def test_only_the_error_changes(bilingual, text, corrected):
    check = bilingual.check(text)
    assert check.corrected == corrected
    assert all(len({each.text for each in segment.candidates}) == 5 for segment in check.flagged)


@pytest.mark.parametrize(
    "text",
    [
        "昨日、図書館で勉強しました。",
        "昨日、図書館で勉強した。",
        "わたしは まいにち がっこうへ いきます。",
        "ｺｰﾋｰを2杯飲んだ",
        "ジョンソンさんはアメリカ人です。",
        "勉強中",
        "我の朋友很多",
    ],
)
def test_correct_text_is_not_flagged(bilingual, text):
    assert not bilingual.check(text).flagged


def test_each_sentence_has_its_language(bilingual):
    text = "猫が好きです。我也喜欢猫。そうですか。"
    check = bilingual.check(text)
    assert [check.language_at(segment.start) for segment in check.segments] == ["ja", "zh", "ja"]


def test_the_examples_for_newcomers_are_mended(bilingual):
    assert all(bilingual.check(text).flagged for each in bilingual.engines.values() for text in each.language.examples)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("私は猫[]好きです。", "が"),
        ("毎朝コーヒーを[食べます]。", "飲みます"),
        ("先生にな[]たいです。", "り"),
        ("水を飲[]ます。", "み"),
    ],
)
def test_suggestions(bilingual, text, word):
    words = [suggestion.text for suggestion in bilingual.suggest(text).suggestions]
    assert len(set(words)) == 5
    assert word in words


def test_the_smt_engine_ships_too():
    assert engine.load(languages=["ja"], engine="smt").check("本を読みて寝ました。").corrected == "本を読んで寝ました。"


@pytest.mark.usefixtures("bilingual")
def test_japanese_text_needs_no_download_and_no_torch():
    program = (
        "import engine, sys; engine.load(languages=['zh', 'ja'], lazy=True).check('猫を好きです。');"
        "sys.exit(bool({'torch', 'huggingface_hub', 'pypinyin'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
