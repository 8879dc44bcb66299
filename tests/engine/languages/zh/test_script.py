import pytest

from engine.languages.zh import Chinese
from engine.languages.zh.names import find_names
from engine.languages.zh.script import script_of, simplify, to_traditional
from engine.text.align import align


@pytest.mark.parametrize(
    ("text", "simple"),
    [("她笑著說，頭髮乾了。", "她笑着说，头发干了。"), ("什么最显著", "什么最显著"), ("妳很著名", "你很著名")],
)
def test_simplify(text, simple):
    assert simplify(text) == simple


@pytest.mark.parametrize(
    ("text", "script"),
    [("我買了", "traditional"), ("我买了", "simplified"), ("他看著我", "traditional"), ("我很高", None)],
)
def test_script_of(text, script):
    assert script_of(text) == script


def test_traditional_follows_the_context_and_the_writer():
    assert to_traditional("头发很干，在里面等着") == "頭髮很乾，在裡面等著"
    assert to_traditional("在里面等着", like="他笑着") == "在裏面等着"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("我的朋友叫林佳颖。", ["林佳颖"]),
        ("王老师来了", ["王"]),
        ("我看过《活着》", ["《活着》"]),
        ("我很高行", []),
        ("他叫我回家。", []),
    ],
)
def test_names(text, names):
    assert [text[start:end] for start, end in find_names(text)] == names


@pytest.mark.parametrize(
    ("before", "after", "changes"),
    [
        ("我去", "我不去", True),
        ("我不去", "我没去", True),
        ("我们不都去", "我们都不去", True),
        ("十一个", "十个", True),
        ("一个", "几个", True),
        ("二个", "两个", False),
        ("买件衬衫", "买一件衬衫", False),
        ("我不买三个", "我不买三件", False),
    ],
)
def test_changes_claim(before, after, changes):
    assert any(Chinese().changes_claim(before, edit) for edit in align(before, after)) == changes
