import pytest

from engine import Mark
from engine.corpus.cged import Error, read_errors
from engine.evaluation.counts import Counts
from engine.evaluation.diagnosis import Diagnosis, diagnose, errors_found, likeliest_error
from tests.engine.evaluation.made import checked


def test_the_official_scorers_worked_example(shared_data):
    folder = shared_data / "zh" / "cged2015" / "scorer_example"
    truth, found = (read_errors(folder / f"NLPTEA15_Toy_{name}.txt") for name in ("Truth", "Result"))
    scores = diagnose(((truth[name], found[name]) for name in truth), lenient=True)
    figures = [scores.false_positive_rate, scores.detection_accuracy, scores.identification_accuracy]
    for counts in (scores.detection, scores.identification, scores.position):
        figures += [counts.precision, counts.recall, counts.f()]
    expected = [0.3333, 0.7, 0.5, 0.8333, 0.7143, 0.7692, 0.75, 0.4286, 0.5455, 0.5, 0.1429, 0.2222]
    assert figures == pytest.approx(expected, abs=0.00005)


def test_every_wrong_claim_counts_against_precision():
    truth = [Error(Mark(0, 1, "S"), ("俩", "两")), Error(Mark(6, 7, "S"), ("条",)), Error(Mark(7, 8, "R"))]
    found = errors_found(checked(("二本书，", 0.9, "两本书，"), ("有一个鱼", 0.9, "还有一只鱼")))
    assert found[1] == Error(Mark(4, 4, "M"), ("还",))
    assert diagnose([(truth, found), (truth[2:], []), ([], found[:1]), ([], [])]) == Diagnosis(
        false_positive_rate=0.5,
        detection_accuracy=0.5,
        identification_accuracy=0.25,
        detection=Counts(1, 1, 1),
        identification=Counts(1, 2, 2),
        position=Counts(2, 2, 2),
        correction=Counts(1, 3, 1),
    )


def test_the_2015_task_gets_one_claim_a_sentence():
    check = checked(("二本书，", 0.5, "两本书，"), ("有一个鱼", 0.9, "还有一只鱼"))
    assert likeliest_error(check) == [Error(Mark(4, 4, "M"), ("还",))]
    assert likeliest_error(checked("好")) == []
