"""The shipped model, on text as people type it."""

import subprocess
import sys

import pytest

import engine
from engine.languages.zh.script import simplify
from engine.result import MAX_TEXT
from engine.text.edit import apply

WRONG = ["我很高行认识你。", "他跑的很快。", "我们明天在见吧！", "我已经完城了作业。"]


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("我在MIT读PhD，GPA是3.9，我很高行。", "我在MIT读PhD，GPA是3.9，我很高兴。"),
        ("我 很 高行 认识 你", "我 很 高兴 认识 你"),
        ("我很高行認識你。", "我很高興認識你。"),
        ("他说：“我很高行！”", "他说：“我很高兴！”"),
        ("<b>我很高行认识你</b> & *_*", "<b>我很高兴认识你</b> & *_*"),
        ("私は学生です。我很高行认识你。", "私は学生です。我很高兴认识你。"),
    ],
)
def test_only_the_error_changes(corrector, text, corrected):
    assert corrector.check(text).corrected == corrected


@pytest.mark.parametrize(
    "text",
    [
        "我的朋友叫林佳颖。",
        "我在MIT读PhD，GPA是3.9。",
        "他说：“好！”我说：「不好。」",
        "你明天有空吗",
        "她笑著說，頭髮乾了。",
        "",
        " \n",
    ],
)
def test_correct_text_is_not_flagged(corrector, text):
    check = corrector.check(text)
    assert (check.flagged, check.corrected) == ([], text)


@pytest.mark.parametrize("before", ["👨‍👩‍👧😀", "𰻞𰻞面很好吃。", "你好！\r\n\r\n"])
def test_the_mark_lands_on_the_right_character(corrector, before):
    text = before + "我很高行认识你。"
    assert corrector.check(text).flagged[-1].errors == (engine.Mark(text.index("行"), text.index("行") + 1, "S"),)


@pytest.mark.parametrize(
    ("text", "language"), [("私は昨日学校に行きました。", "ja"), ("How are you?", "other"), ("nǐ hǎo ma", "other")]
)
def test_other_languages_are_not_corrected(corrector, text, language):
    check = corrector.check(text, strictness="picky")
    assert (check.language, check.checked, check.flagged) == (language, False, [])
    assert not corrector.guess(text).flagged


@pytest.mark.parametrize("text", WRONG)
def test_five_distinct_candidates_best_first(corrector, text):
    [segment] = corrector.check(text).flagged
    assert len({simplify(candidate.text) for candidate in segment.candidates} - {text}) == 5
    scores = [candidate.score for candidate in segment.candidates]
    assert scores == sorted(scores, reverse=True)
    assert all(apply(text, c.edits, segment.start, segment.end) == c.text for c in segment.candidates)
    assert all(candidate.confidence != "sure" for candidate in segment.candidates[1:])


@pytest.mark.parametrize("stop", ["。", ""])
def test_all_of_a_long_text_is_checked(corrector, stop):
    ending = "我很高行认识你"
    text = (f"今天天气很好我们一起去公园散步{stop}" * 300)[: 4096 - len(ending) - 9] + f"我们一起去公园散步{ending}"
    check = corrector.check(text)
    assert "".join(text[segment.start : segment.end] for segment in check.segments) == text
    assert check.corrected.endswith("高兴认识你")


def test_a_line_gives_the_same_alone_and_among_others(corrector):
    assert list(engine.check_all(engine.load(many=True), WRONG * 3)) == [corrector.check(text) for text in WRONG] * 3


def test_text_past_the_limit_is_refused(corrector):
    with pytest.raises(engine.InputError, match="at most 20,000"):
        corrector.check("好" * (MAX_TEXT + 1))


def test_a_guess_opens_one_segment_of_correct_text(corrector):
    [segment] = corrector.guess("你好，你明天有空吗？").flagged
    assert [candidate.confidence for candidate in segment.candidates] == ["doubtful"] * 5


def test_the_writers_setting_gives_the_script_when_the_text_does_not(corrector):
    assert corrector.check("我今天很高行。", script="traditional").corrected == "我今天很高興。"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("人人都有这个[权力]。", "权利"),
        ("人人都有這個［權力］。", "權利"),
        ("我们要[保]环境。", "保护"),
        ("我今天有点儿[疼头]。", "头疼"),
        ("这个东西的[質]量很好。", "质"),
        ("我想喝一杯【】。", "咖啡"),
        ("你好。[]是我的书。", "这"),
    ],
)
def test_suggestions(corrector, text, word):
    words = [suggestion.text for suggestion in corrector.suggest(text).suggestions]
    assert len(set(words)) == 5
    assert word in words


@pytest.mark.parametrize("text", ["没有括号", "[我]和[你]", "I like []", "[]"])
def test_suggestions_need_one_blank_in_a_chinese_sentence(corrector, text):
    with pytest.raises(engine.InputError, match="brackets"):
        corrector.suggest(text)


@pytest.mark.usefixtures("corrector")
def test_serving_never_imports_torch():
    program = "import engine, sys; engine.load().check('我很高行。'); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
