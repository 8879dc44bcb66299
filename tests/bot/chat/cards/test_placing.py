import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.cards.placing import fill, place
from bot.spans import merge
from engine import Check
from engine.text.edit import apply
from tests.scripted import Scripted

TEXT = "我去学校明天，他跑的很快。我们都很喜欢看书了，也喜欢看电影。"


def placed(text, typed, focus=None):
    answers = place(Scripted().check(text), typed, "peer", focus)
    return apply(text, (edit for answer in answers for edit in answer.edits)) if answers else None


@pytest.mark.parametrize(
    ("typed", "old", "new"),
    [
        ("我明天去学校", "去学校明天", "明天去学校"),
        ("明天去学校", "去学校明天", "明天去学校"),
        ("他跑得很快。", "跑的", "跑得"),
        ("他跑得很快！", "跑的很快。", "跑得很快！"),
        ("跑得", "跑的", "跑得"),
        ("跑得*", "跑的", "跑得"),
        ("*他跑得很快", "跑的", "跑得"),
        ("“跑得”", "跑的", "跑得"),
        ("的→得", "跑的", "跑得"),
        ("「看书了」 -> 「读书」", "看书了", "读书"),
        ("了→", "书了", "书"),
        ("我們都很喜歡讀書", "看书了", "读书"),
        ("我们都很喜欢看书", "书了", "书"),
        ("都非常喜欢", "很喜", "非常喜"),
        ("也很喜欢看电影", "也", "也很"),
        ("我明天去学校，他跑得很快", "去学校明天，他跑的", "明天去学校，他跑得"),
        ("他跑得很快，我们都很喜欢看书", "的很快。我们都很喜欢看书了", "得很快，我们都很喜欢看书"),
    ],
)
def test_a_word_a_clause_or_several_find_their_place(typed, old, new):
    assert placed(TEXT, typed) == TEXT.replace(old, new)


@pytest.mark.parametrize(
    "typed", ["谢谢", "喜爱", "学校", "他跑的很快", TEXT, "喜欢→爱", "他→她→它", "猫→狗", "也喜歡看電影"]
)
def test_nothing_is_guessed(typed):
    assert placed(TEXT, typed) is None


@pytest.mark.parametrize("typed", ["我买了三本书。", "三本书", "个→本", "三本書"])
def test_a_traditional_text_stays_traditional(typed):
    assert placed("我買了三個書。", typed) == "我買了三本書。"


def test_the_segment_in_hand_wins_a_tie_and_takes_a_rewriting():
    assert placed("他很高，他很高。", "她很高", (4, 8)) == "他很高，她很高。"
    assert placed("他很高，他很高。", "个子不矮", (4, 8)) == "他很高，个子不矮。"


@pytest.mark.parametrize("typed", ["喝", "我喝了咖啡", "我喝了咖啡。"])
def test_a_blank_takes_a_word_or_the_whole_text(typed):
    assert fill(Check("我[]了咖啡。", "zh", ()), typed, (1, 3)).edits[0].replacement == "喝"


texts = st.text("我你很好們们，。 \n😀a→*“”", min_size=1, max_size=20).map(lambda text: f"好{text}")


@given(texts, texts)
def test_answers_never_overlap_and_hold_their_edits(text, typed):
    answers = place(Scripted().check(text), typed, "typed")
    spans = [(answer.start, answer.end) for answer in answers]
    assert merge(spans) == spans
    assert all(each.start <= edit.start <= edit.end <= each.end for each in answers for edit in each.edits)
