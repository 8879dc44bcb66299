from hypothesis import given
from hypothesis import strategies as st

from bot.presentation import changes
from engine.text.align import align

texts = st.text("我去学校𰻞 ", max_size=12)


@given(texts, texts)
def test_the_pieces_hold_both_texts(before, after):
    pieces = changes(before, align(before, after))
    assert "".join(text for role, text in pieces if role != "added") == before
    assert "".join(text for role, text in pieces if role != "removed") == after
