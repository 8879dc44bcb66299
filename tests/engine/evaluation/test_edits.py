from math import isnan

import pytest

from engine.corpus.pairs import lines
from engine.corpus.references import Item, read_items
from engine.evaluation.bleu import character_bleu
from engine.evaluation.counts import Counts
from engine.evaluation.edits import best_threshold, score_edits, score_texts
from engine.evaluation.results import at_threshold
from tests.engine.evaluation.made import result

RESULTS = [
    result("两本书，很好看", ("二本书，", 0.9, "两本书，"), ("很好看", 0.4, "很好看了")),
    result("一条鱼", ("一个鱼", 0.57, "一条鱼")),
    result("我很忙", "我是忙"),
]


def test_counts_and_scores():
    counts = score_edits(RESULTS)
    assert counts == Counts(2, 1, 1)
    assert Counts(1, 1, 3).f(0.5) == pytest.approx(1.25 * 0.5 * 0.25 / (0.25 * 0.5 + 0.25))


def test_nothing_proposed_has_no_precision():
    counts = score_edits(RESULTS[2:])
    assert isnan(counts.precision)
    assert (counts.recall, counts.f(0.5)) == (0, 0)


def test_the_kindest_reference_is_used_and_references_are_not_mixed():
    item = Item("二本书和一个鱼", ("两本书和一个鱼", "二本书和一条鱼"))
    assert score_texts([(item, "二本书和一条鱼")]) == Counts(1, 0, 0)
    assert score_texts([(item, "两本书和一条鱼")]) == Counts(1, 1, 0)
    assert score_texts([(Item("很好", ("很好了", "很好")), "很好")]) == Counts()


def test_a_threshold_keeps_the_segments_that_reach_it():
    kept = at_threshold(RESULTS, 0.57)
    assert [check.corrected for _, check in kept] == ["两本书，很好看", "一条鱼", "我是忙"]
    assert kept[0][1].segments[1].errors == ()


def test_best_threshold():
    threshold, counts = best_threshold(RESULTS)
    assert 0.4 < threshold <= 0.57
    assert counts == Counts(2, 0, 1) == score_edits(at_threshold(RESULTS, threshold))
    assert best_threshold(RESULTS[2:]) == (1, Counts(0, 0, 1))


def test_bleu_takes_any_number_of_references():
    one, two = Item("", ("我今天很高兴",)), Item("", ("他不在家里", "他没有回家"))
    assert character_bleu([(one, "我今天很高兴"), (two, "他没有回家")]) == pytest.approx(1)
    assert character_bleu([(one, "我今天很高行")]) == pytest.approx((5 / 6 * 4 / 5 * 3 / 4 * 2 / 3) ** 0.25)


def test_mucgec_example_output_is_within_a_point_of_cherrant(shared_data):
    folder = shared_data / "zh" / "dev"
    outputs = dict(line.split("\t")[1:] for _, line in lines(folder / "MuCGEC_dev_example_output.txt"))
    counts = score_texts((item, outputs[item.source]) for item in read_items(folder / "MuCGEC_dev.txt"))
    ours = [100 * counts.precision, 100 * counts.recall, 100 * counts.f(0.5)]
    assert ours == pytest.approx([39.60, 26.94, 36.20], abs=0.005)
    assert ours == pytest.approx([39.87, 26.52, 36.22], abs=1)
