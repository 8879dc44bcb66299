from engine.evaluation.counts import Counts
from engine.evaluation.spelling import score_sentences
from engine.languages.zh.likeness import alike
from tests.engine.evaluation.made import result

RESULTS = [
    result("我很高兴", ("我很高行", 0.9, "我也很高兴")),
    result("他不来", ("他不来", 0.9, "他没来")),
    result("明天再问", ("明天在间", 0.9, "明天再间")),
    result("他在家", ("他在家", 0.9, "他再家")),
    result("他不在", ("他没在", 0.9, "他不在")),
]


def test_all_edits():
    assert score_sentences(RESULTS) == Counts(1, 4, 2)


def test_alike_edits_are_chosen_without_the_reference():
    assert score_sentences(RESULTS, alike) == Counts(1, 2, 2)
