import pytest

from engine.languages.ja import Japanese
from engine.rank.candidates import rewrites
from engine.text.align import align
from engine.text.edit import apply


def offered(text, fixes):
    chances = {edit: chance for fixed, chance in fixes.items() for edit in align(text, fixed)}
    return [apply(text, each.edits) for each in rewrites(text, Japanese().reconciled(text, chances))]


@pytest.mark.parametrize(
    ("text", "half", "whole"),
    [
        ("寒いでした", "寒いです", "寒かったです"),
        ("寒いでした", "寒かったでした", "寒かったです"),
        ("寒いでした", "寒かった", "寒かったです"),
        ("行かないでした", "行かないです", "行かなかったです"),
        ("便利かったです", "便利だった", "便利でした"),
    ],
)
def test_half_of_a_past_tense_brings_the_other_half(text, half, whole):
    assert offered(text, {half: 0.9}) == [whole]


@pytest.mark.parametrize(("text", "half"), [("きれいでした", "きれいです"), ("寒かったです", "寒かった")])
def test_a_right_past_tense_is_not_completed_into_a_wrong_one(text, half):
    assert offered(text, {half: 0.9}) == []


def test_a_particle_and_its_verb_are_not_both_turned_round():
    assert offered("会議を始まる", {"会議が始まる": 0.8, "会議を始める": 0.6})[0] == "会議が始まる"
