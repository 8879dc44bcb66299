import numpy as np
import pytest

from engine.evaluation.counts import share
from engine.result import THRESHOLDS
from engine.text.edit import Edit
from engine.wue.calibration import Calibration

FIX = Edit(0, 1, "件")


def test_correct_text_is_seldom_flagged_even_when_the_stages_are_weak():
    rng = np.random.default_rng(0)
    wrong = [({FIX: [x]}, FIX) for x in rng.normal(0.5, size=400)]
    correct = [{FIX: [x]} for x in rng.normal(size=400)]
    fitted = Calibration.fit(wrong, [correct, []])
    flagged = share(fitted.score(fitted.chances(rows).values()) >= THRESHOLDS["normal"] for rows in correct)
    assert flagged == pytest.approx(0.025, abs=0.005)
    assert fitted.chances({FIX: [1e9]})[FIX] < 0.95
    assert fitted.score(fitted.chances({}).values()) == 0
