import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.text.blanks import find_blanks
from engine.text.edit import Edit, apply
from engine.text.segments import WINDOW, segments, sentences, windows
from engine.text.view import View


def clauses(text):
    view = View.of(text)
    return [text[slice(*view.span(*span))] for whole in sentences(view.text) for span in segments(view.text, whole)]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("我在MIT读PhD，GPA是3.9。", "我在a读a，a是3。"),
        ("看https://a.example/b?c=1,2，问@bob_1吧", "看a，问a吧"),
        ("用`rm 文件`删除", "用a删除"),
        ("好👨‍👩‍👧👍🏽的", "好~的"),
        ("我 很\u3000高\u200b兴!", "我很高兴！"),
        ("好\ud800的", "好的"),
        ("⼈⼝很多", "人口很多"),
        ("ｶﾞｯｺｰ､か\u3099っこう、すし", "ガッコー、がっこう，すし"),
        ("好\r\n\r\n的", "好\n的"),
    ],
)
def test_the_models_see_one_form(text, seen):
    assert View.of(text).text == seen


def test_the_caller_can_protect_more():
    assert View.of("请看代码好吗", [(2, 4)]).text == "请看a好吗"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("他说：“好！”我说：「不好。」", ["他说：", "“好！”", "我说：", "「不好。」"]),
        ('他说:"好!"我走了', ["他说:", '"好!"', "我走了"]),
        ("GPA是3.9，还行", ["GPA是3.9，", "还行"]),
        ("苹果、香蕉都有\n 好吧", ["苹果、香蕉都有", "好吧"]),
    ],
)
def test_clauses(text, expected):
    assert clauses(text) == expected


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("我 很 高行 认识 你", Edit(3, 4, "兴"), "我 很 高兴 认识 你"),
        ("我 是 很 忙", Edit(1, 2, ""), "我 很 忙"),
        ("我 知 道 他", Edit(1, 3, "认识"), "我 认 识 他"),
        ("我 吃饭 在 KFC", Edit(1, 5, "在a吃饭"), "我 在 KFC 吃饭"),
        ("他 跑 很快", Edit(2, 2, "得"), "他 跑得 很快"),
    ],
)
def test_an_edit_goes_back_with_the_spaces_kept(text, edit, expected):
    view = View.of(text)
    assert apply(text, [view.restore(edit, edit.replacement, False, view.text)]) == expected


@given(
    st.lists(st.sampled_from(["好", "很长的句子" * 9, "，", "。", "”", "“", "\n", " ", "😀", "ab", "…"]), max_size=20)
)
def test_every_character_is_in_exactly_one_segment_of_a_window_that_fits(parts):
    text = View.of("".join(parts)).text
    covered = []
    for window in (window for sentence in sentences(text) for window in windows(text, sentence)):
        assert window.start <= window.segments[0][0] < window.segments[-1][1] <= window.end <= window.start + WINDOW
        covered += [at for span in window.segments for at in range(*span)]
    assert covered == [at for at, char in enumerate(text) if char != "\n"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("这个[权力]", ["[权力]"]),
        ("喝［］吧，【茶】", ["［］", "【茶】"]),
        ("喝[ ]吧", ["[ ]"]),
        ("见[1]和`a[]`", []),
    ],
)
def test_blanks(text, expected):
    assert [text[start:end] for start, end in find_blanks(text)] == expected
