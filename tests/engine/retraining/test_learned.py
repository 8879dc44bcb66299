from engine.pipeline import Pipeline
from engine.retraining.learned import Learned
from engine.retraining.rules import Rules
from engine.text.edit import Edit
from tests.engine.retraining.made import Fixed

DISH = {"螺丝粉": [(1, 2, "蛳", 0.7)]}


def check(text, fixes, silences=(), chances=()):
    return Pipeline([Learned(Fixed(chances), Rules(fixes, silences))]).check(text)


def test_a_trusted_edit_flags_what_the_engine_missed_in_the_writers_script():
    result = check("你好， 我們想吃螺絲粉。", DISH)
    assert result.corrected == "你好， 我們想吃螺螄粉。"
    assert len(result.flagged[0].candidates) > 1


def test_it_comes_before_the_engines_own_fix_and_beside_its_other_ones():
    chances = {Edit(5, 6, ""): 0.9, Edit(1, 2, "们"): 0.9}
    assert check("我门想吃螺丝粉。", DISH, chances=chances).corrected == "我们想吃螺蛳粉。"


def test_the_same_fix_in_another_place_is_not_made_twice():
    fixes = {"研究一下": [(0, 0, "研究", 0.7)]}
    assert check("我们研究一下。", fixes, chances={Edit(4, 4, "研究"): 0.9}).corrected == "我们研究研究一下。"


def test_a_title_is_still_left_alone():
    assert not check("我看过《螺丝粉》。", DISH).flagged


def test_a_silence_ends_flags_inside_its_wording_and_no_others():
    inside, beside = {Edit(4, 5, ""): 0.9, Edit(5, 5, "的"): 0.5}, {Edit(3, 3, "了"): 0.9}
    assert not check("我想吃螺丝粉。", DISH, ["螺丝粉"], inside).flagged
    assert check("我昨吃螺丝粉。", {}, ["螺丝粉"], inside | beside).corrected == "我昨吃了螺丝粉。"
