import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.text.align import align
from engine.text.edit import Edit, apply

TEXT = st.text("我你在家吃饭了的，", max_size=12)


@pytest.mark.parametrize(
    ("source", "target", "edit", "kind"),
    [
        ("我很高行", "我很高兴", Edit(3, 4, "兴"), "S"),
        ("我是很忙", "我很忙", Edit(1, 2, ""), "R"),
        ("他跑很快", "他跑得很快", Edit(2, 2, "得"), "M"),
        ("我吃饭在食堂。", "我在食堂吃饭。", Edit(1, 6, "在食堂吃饭"), "W"),
        ("𰻞面好迟", "𰻞面好吃", Edit(3, 4, "吃"), "S"),
    ],
)
def test_one_change_is_one_edit(source, target, edit, kind):
    assert align(source, target) == [edit]
    assert edit.kind(source) == kind


@given(TEXT, TEXT)
def test_the_edits_give_the_target(source, target):
    assert apply(source, align(source, target)) == target


def test_overlapping_edits_are_refused():
    with pytest.raises(ValueError, match="overlaps"):
        apply("我很高行", [Edit(1, 3, ""), Edit(2, 4, "好")])
