import pytest

from engine.evaluation import candidates
from engine.evaluation.counts import Hits
from tests.engine.evaluation.made import result

RESULTS = [
    result("两本书和一条鱼", ("二本书和一个鱼", 0.9, "★两本书和一个鱼", "二本书", "两本书和一条鱼")),
    result("好，我很忙", "好，", ("我忙", 0.9, "★我忙了", "我很忙", "我不忙", "我也忙", "忙")),
    result("谢谢你", ("谢谢你", 0.5, "谢你")),
    result("再见", "再见"),
]


def test_false_alarms_count_only_correct_items():
    assert candidates.false_alarms(RESULTS) == 0.5


def test_cards_and_stars():
    assert candidates.full_cards(RESULTS) == pytest.approx(1 / 3)
    assert candidates.starred(RESULTS) == [True, False]


def test_a_partial_fix_matches_but_is_not_whole():
    assert candidates.fix_hits(RESULTS) == Hits(3, 1 / 3, 2 / 3, (1 + 1 / 2) / 3)
    assert candidates.whole_fix_hits(RESULTS) == Hits(3, 0, 2 / 3, (1 / 3 + 1 / 2) / 3)


@pytest.mark.parametrize(
    ("reference", "whole"), [("两本书，都好看", 1), ("两本书，好看吗", 1), ("那两本书，好看", 0), ("两本书呢，好看", 0)]
)
def test_only_a_segments_own_errors_keep_a_fix_from_being_whole(reference, whole):
    assert candidates.whole_fix_hits([result(reference, ("二本书，", 0.9, "两本书，"), "好看")]).at_1 == whole


def test_an_insertion_at_the_very_end_belongs_to_the_last_segment():
    assert candidates.whole_fix_hits([result("两本书吗", ("二本书", 0.9, "两本书"))]).at_1 == 0


def test_a_sixth_answer_is_a_miss():
    assert Hits.of([[False] * 5 + [True], [False] * 4 + [True]]) == Hits(2, 0, 0.5, 0.1)
