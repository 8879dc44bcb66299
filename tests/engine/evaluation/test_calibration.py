import pytest

from engine.evaluation.calibration import Bin, bins, expected_error, outcomes
from tests.engine.evaluation.made import result


def test_each_edit_falls_in_its_candidates_bin():
    found = outcomes(
        [
            result("两本书", ("二本书", 1.0, "两本书了")),
            result("我忙 我很忙", ("我忙", 0.5, "我很忙", "忙")),
        ]
    )
    assert [(each.kind, each.matched) for each in found] == [("S", True), ("M", False), ("M", True)]
    assert bins(found) == [Bin(0.5, 1, 0.5, 1), Bin(0.9, 2, 1, 0.5)]


def test_expected_error_weighs_bins_by_size():
    assert expected_error([Bin(0.5, 1, 0.5, 1), Bin(0.9, 3, 0.9, 0.8)]) == pytest.approx((0.5 + 3 * 0.1) / 4)
