import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.cards.wording import brief
from bot.chat.markup import changes, fits, render
from engine.text.align import align
from tests.stand_in import rules

texts = st.text("好𰻞😀<&>a \n", max_size=300).map(lambda text: f"我{text}")


@given(texts, texts, st.integers(20, 700))
def test_a_difference_is_shown_whole_if_it_fits_and_else_cut_visibly(before, after, units):
    pieces = changes(before, align(before, after))
    shown, entities = rules.parse(render(pieces, units), "HTML", units)
    if fits(pieces, units):
        assert shown == "".join(text for text, _ in pieces)
        assert len(entities) == sum(bool(text and style) for text, style in pieces)
    else:
        assert "…" in shown


@pytest.mark.parametrize(
    ("after", "html", "label"),
    [
        ("我明天去学校", "我<b>明天</b>去学校<s>明天</s>", "去学校⇄明天"),
        ("去学校明天我", "<s>我</s>去学校明天<b>我</b>", "我⇄去学校…"),
    ],
)
def test_a_move_shows_the_part_that_moves(after, html, label):
    edits = align("我去学校明天", after)
    assert (render(changes("我去学校明天", edits), 100), brief("我去学校明天", edits)) == (html, label)
