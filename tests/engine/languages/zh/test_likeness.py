import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.languages.zh.likeness import ALIKE, alike, shape_likeness, sound_likeness


def test_sounds_rank_from_the_same_syllable_down():
    ranked = [sound_likeness("是", other) for other in "事十四手马"]
    assert ranked == sorted(set(ranked), reverse=True)
    assert (ranked[0], ranked[-1]) == (1, 0)
    assert ranked[2] >= ALIKE > ranked[3]


@pytest.mark.parametrize("pair", ["行兴", "行航", "的地", "绿路", "新星", "買賣"])
def test_any_reading_counts_whatever_its_tone(pair):
    assert sound_likeness(*pair) >= ALIKE


@pytest.mark.parametrize("pair", ["己已", "未末", "人入", "问间", "我找", "問間"])
def test_look_alikes(pair):
    assert shape_likeness(*pair) >= ALIKE > sound_likeness(*pair)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("高行", "高兴", True),
        ("在间", "再问", True),
        ("不", "没", False),
        ("在不", "再没", False),
        ("在", "再再", False),
        ("好", "好", False),
        ("", "", False),
        ("a", "啊", False),
    ],
)
def test_alike(before, after, expected):
    assert alike(before, after) is expected


@given(*[st.characters(min_codepoint=0x4E00, max_codepoint=0x4F00) | st.characters(codec="utf-8")] * 2)
def test_likeness_is_symmetric_and_bounded(a, b):
    for likeness in (sound_likeness, shape_likeness):
        assert 0 <= likeness(a, b) == pytest.approx(likeness(b, a))
        assert likeness(a, b) <= likeness(a, a) == 1
