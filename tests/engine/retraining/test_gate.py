import pytest

from engine.corpus.references import Item
from engine.languages import LANGUAGES
from engine.retraining import gate
from engine.retraining.holdout import held_out
from engine.retraining.layout import Retrained
from engine.retraining.learned import with_rules
from engine.retraining.record import Record, prints
from engine.retraining.rules import Rules
from engine.stages import Setup
from tests.engine.retraining.made import Fixed, approved

CHECKS = [Item("我很高行。", ("我很高兴。",)), Item("我门来了。", ("我们来了。",)), Item("你好。", ("你好。",))]
HAPPY, WE, HELLO = {"高行": [(1, 2, "兴", 0.9)]}, {"我门": [(1, 2, "们", 0.9)]}, {"你好": [(0, 1, "您", 0.9)]}
DISH = {"螺丝": [(1, 2, "蛳", 0.9)]}
LESSONS = [approved(f"买{n}碗螺丝粉。", f"买{n}碗螺蛳粉。", f"user:{n // 10}") for n in range(1000)]


@pytest.fixture
def model(tmp_path_factory, monkeypatch):
    """One that knows nothing but its rules."""
    monkeypatch.setattr(gate, "check_set", lambda _: CHECKS)
    monkeypatch.setattr(gate, "open_model", lambda bundle, *_: with_rules(Fixed(), bundle))

    def make(fixes, on_trial=None, learnt=()):
        made = Retrained(tmp_path_factory.mktemp("model"))
        Rules(fixes, ()).save(made.rules)
        if on_trial is not None:
            Rules(on_trial, ()).save(made.trial_rules)
        Record(trial_rules=prints(learnt)).save(made)
        made.finish("zh", ["neural"])
        return made

    return make


@pytest.mark.parametrize(
    ("fixes", "passed", "words"),
    [
        (HAPPY, True, "no worse"),
        (HAPPY | WE, True, "no worse"),
        ({}, False, "falls from 83.33 to 0.00. It gives “我很高行。” for “我很高兴。”"),
        (HAPPY | WE | HELLO, False, "false alarms on the check set rise"),
    ],
)
def test_a_challenger_may_lose_nothing(model, fixes, passed, words):
    verdict = gate.judge(model(HAPPY), model(fixes), [], Setup())
    assert (verdict.passed, [trial.name for trial in verdict.trials]) == (passed, ["checks"])
    assert words in verdict.reason


def test_held_out_pairs_judge_only_the_rules_that_stand_without_them(model):
    assert "held-out pairs falls" in gate.judge(model(DISH), model(DISH, on_trial={}), LESSONS, Setup()).reason


def test_pairs_that_the_champion_learnt_before_they_were_held_out_judge_nothing(model):
    assert held_out(LESSONS)
    assert gate.judge(model(DISH, learnt=LESSONS), model({}), LESSONS, Setup()).passed


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_each_language_has_a_check_set_of_errors_and_correct_text(language):
    items = gate.check_set(language)
    assert len({item.source for item in items}) == len(items)
    assert 50 < sum(item.is_correct for item in items) < len(items) - 50
    assert not [item for item in items if item.source in item.references and not item.is_correct]
