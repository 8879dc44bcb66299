import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.presentation import changes, verdict
from engine import Check
from engine.text.align import align

texts = st.text("我去学校𰻞 ", max_size=12)


@given(texts, texts)
def test_the_pieces_hold_both_texts(before, after):
    pieces = changes(before, align(before, after))
    assert "".join(text for role, text in pieces if role != "added") == before
    assert "".join(text for role, text in pieces if role != "removed") == after


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [
        ("本です", "ja", "looks like Japanese"),
        ("勉強中", "other", "cannot tell"),
        ("hi", "other", "does not look like"),
    ],
)
def test_unchecked_text_is_told_why(text, language, cause):
    assert cause in verdict(Check(text, language, (), checked=False))
