import pytest

from engine.rank.candidates import error_rate, rewrites, segment_score
from engine.text.edit import Edit, apply

TEXT = "他跑的很块"


def texts(chances):
    return [apply(TEXT, rewrite.edits) for rewrite in rewrites(TEXT, chances)]


def test_likely_edits_go_together_and_rivals_never_do():
    chances = {Edit(2, 3, "得"): 0.9, Edit(4, 5, "快"): 0.8, Edit(2, 3, ""): 0.05}
    assert texts(chances) == ["他跑得很快", "他跑得很块", "他跑的很快", "他跑很快"]


def test_an_unlikely_edit_stays_out_of_the_first_candidate():
    assert texts({Edit(2, 3, "得"): 0.9, Edit(5, 5, "了"): 0.2}) == ["他跑得很块", "他跑得很块了"]


def test_a_segment_with_no_edit_scores_nothing():
    assert segment_score([], 2.0, 0.1) == 0


def test_the_length_of_a_message_cannot_raise_its_scores_without_limit():
    page, book = (segment_score([0.3], 0.5, error_rate(0.01 * n, n)) for n in (2_000, 20_000))
    assert book == pytest.approx(page, abs=0.01)
    assert book < segment_score([0.3], 0.5, error_rate(100, 2_000))
