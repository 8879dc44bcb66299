"""Which challenger a run settles on. The folders are real; the weights and the measuring are not."""

import gzip
from types import SimpleNamespace

import pytest

from engine import ModelError
from engine.bundle import Bundle
from engine.ngram import write_ngrams
from engine.retraining import adapter, drafts, run
from engine.retraining.layout import Retrained
from engine.retraining.mixture import ngrams_of
from engine.retraining.outcome import Verdict
from engine.retraining.record import is_withdrawn
from engine.retraining.rules import Rules
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit
from tests.engine.retraining.made import FRAMES, approved, is_silenced, pressed

DISH = [approved(frame.format("螺丝粉"), frame.format("螺蛳粉")) for frame in FRAMES]
HAPPY = [approved(frame.format("高行"), frame.format("高兴")) for frame in FRAMES]


@pytest.fixture
def shipped(tmp_path):
    model = Bundle(tmp_path / "shipped")
    model.folder.mkdir()
    write_ngrams([frame.format("饭") * 50 for frame in FRAMES], model.ngrams)
    PhraseTable.extract([("我门", [Edit(1, 2, "们")])]).save(model.phrases)
    for file in (model.adapter, model.ranker, model.rows):
        file.write_text("shipped")
    model.finish("zh", ["neural"], base_model="none")
    return model


@pytest.fixture
def retrain(shipped, tmp_path, monkeypatch):
    def fine_tune(_shipped, _base, examples, _seconds, out, _report):
        return out.write_text("".join(example.corrected for example in examples), "utf-8")

    monkeypatch.setattr(adapter, "fine_tune", fine_tune)
    monkeypatch.setattr(run, "ENOUGH_NEW", 4)
    monkeypatch.setattr(drafts.Drafts, "_refit_ranker", lambda *_: None)
    outs = (tmp_path / f"out{number}" for number in range(9))

    def call(lessons, champion=shipped, passes=lambda champion, challenger: True, **options):
        gate = SimpleNamespace(judge=lambda a, b: Verdict(passes(a, Retrained(b.folder)), "So.", ()))
        monkeypatch.setattr(run, "Gate", lambda *_: gate)
        out = next(outs)
        return run.retrain(shipped, champion, lessons, out, **options), Retrained(out)

    return call


def contents(model):
    files = (file for file in model.folder.iterdir() if file != model.record)
    return "".join((gzip.decompress if f.suffix == ".gz" else bytes)(f.read_bytes()).decode() for f in files)


def test_approved_pairs_reach_the_table_and_the_language_model(retrain, shipped):
    outcome, model = retrain(DISH)
    assert (outcome.pairs, outcome.adapter, outcome.withdrawn) == (6, "shipped", False)
    assert {"[门]", "螺[丝]粉"} <= set(PhraseTable.load(model.phrases).fixes)
    assert ngrams_of(model).score("螺 蛳 粉") > ngrams_of(shipped).score("螺 蛳 粉")


def test_nothing_is_written_when_nothing_is_new(retrain):
    _, champion = retrain(DISH)
    outcome, model = retrain([*DISH, pressed(1, "很高行。", "很高兴。", 1)], champion)
    assert outcome.verdict is None
    assert not model.folder.exists()


def test_unreviewed_text_reaches_no_part_of_the_model(retrain):
    typed = [pressed(user, "你很好。", "你很蠢。", None, "你好。") for user in range(9)]
    lone = pressed(1, "秘密很高行。", "秘密很高兴。", 2, "秘密很高。")
    _, model = retrain([*DISH, *typed, lone], adapter_seconds=60)
    assert "蛳" in contents(model)
    assert not {"蠢", "秘", "兴"} & set(contents(model))


def test_a_nightly_run_keeps_the_weeks_adapter(retrain):
    weekly, champion = retrain(DISH, adapter_seconds=60)
    nightly, model = retrain(DISH + HAPPY, champion)
    assert (weekly.adapter, nightly.adapter) == ("trained", "kept")
    assert model.adapter.read_bytes() == champion.adapter.read_bytes()
    assert retrain(DISH + HAPPY[:2], champion, adapter_seconds=60)[0].adapter == "kept"


def test_a_withdrawn_pair_leaves_no_trace(retrain):
    _, champion = retrain(DISH + HAPPY, adapter_seconds=60)
    outcome, model = retrain(HAPPY, champion)
    assert (outcome.withdrawn, outcome.adapter) == (True, "shipped")
    assert model.version == retrain(HAPPY)[1].version
    assert is_withdrawn(champion, HAPPY)
    assert not is_withdrawn(model, HAPPY)


def test_approving_a_pair_withdraws_nothing_and_undoing_that_does(retrain):
    pending, reviewed = ([pressed(1, "很高行。", "很高兴。", 2, "很高。", approved=flag)] for flag in (False, True))
    assert not is_withdrawn(retrain(pending)[1], reviewed)
    assert is_withdrawn(retrain(reviewed)[1], pending)


def test_weights_that_fail_do_not_hold_back_the_trusted_edits(retrain, shipped):
    outcome, model = retrain(DISH, passes=lambda _, model: not model.has(model.local_ngrams), adapter_seconds=60)
    assert (outcome.verdict.passed, outcome.adapter) == (True, "shipped")
    assert "only the trusted edits" in outcome.verdict.reason
    assert model.phrases.read_bytes() == shipped.phrases.read_bytes()
    assert "蛳" in contents(model)


def test_users_who_are_wrong_together_hold_back_neither_approvals_nor_earlier_agreements(retrain):
    def refusals(text, first):
        return [pressed(user, text, text, None, first) for user in range(3)]

    def flags_the_error(_champion, model):
        return not is_silenced(Rules.load(model.rules), "很高行。")

    slang = refusals("真给力。", "真努力。")
    outcome, model = retrain(slang + refusals("很高行。", "很高兴。") + DISH, retrain(slang)[1], flags_the_error)
    assert outcome.verdict.passed
    assert model.has(model.local_ngrams)
    assert is_silenced(Rules.load(model.rules), "真给力。")
    assert "螺丝粉" in Rules.load(model.rules).fixes


def test_a_withdrawn_champion_need_not_be_beaten_but_any_other_must(retrain, shipped):
    def beats_only_shipped(champion, _challenger):
        return champion is shipped

    _, champion = retrain(DISH)
    assert retrain(HAPPY, champion, beats_only_shipped)[0].verdict.passed
    assert not retrain(DISH + HAPPY, champion, beats_only_shipped)[0].verdict.passed


def test_a_model_without_rows_is_refused(retrain, shipped):
    shipped.rows.unlink()
    shipped.finish("zh", ["neural"])
    with pytest.raises(ModelError, match="cannot be retrained"):
        retrain(DISH)
