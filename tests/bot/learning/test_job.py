import shutil

import pytest
from sqlalchemy import delete, select, update

from bot.learning import resources, runs
from bot.store import backups
from bot.store.models import Run
from bot.store.schema import revisions
from bot.store.tables import Learner, Notice, Pair
from engine import ModelError
from engine.neural.graphs import build_folder
from engine.retraining.lessons import Lesson
from tests.bot.learning.school import make_model


def fail(error):
    def raising():
        raise error

    return raising


def forget(school, user):
    school.execute(delete(Learner).filter_by(id=user))


def test_a_challenger_that_passes_serves_and_the_maintainers_are_told(school):
    school.configure(telegram={"token": "1:a", "maintainers": [7, 8]})
    start, version = school.serving, school.learn("对")
    assert version != start
    assert [each.scores["F0.5, check set"] for each in school.registry.versions()] == [0.4, 0.41]
    assert school.job().retrain().outcome == "unchanged"
    with school.store.transaction() as db:
        notices = db.scalars(select(Notice)).all()
    assert [(each.chat_id, each.key) for each in notices] == [(7, "retraining.promoted"), (8, "retraining.promoted")]
    assert f"In service: {version}." in notices[0].slots["details"]
    assert "F0.5 40.0 → 41.0" in notices[0].slots["details"]


def test_a_refused_challenger_is_kept_but_does_not_serve(school):
    school.passes = False
    school.learn("对")
    assert school.states == ["serving", "kept"]


def test_a_rollback_is_not_undone_by_the_same_lessons(school):
    first, _ = school.learn("甲"), school.learn("乙")
    school.registry.roll_back("zh")
    assert school.job().retrain().outcome == "unchanged"
    assert school.serving == first


def test_the_weekly_run_trains_the_adapter_once_on_the_same_lessons(school):
    school.learn("甲")
    assert [school.job().retrain(adapter=True).outcome for _ in range(2)] == ["promoted", "unchanged"]
    assert school.calls == [None, 3600]


@pytest.mark.parametrize("trouble", ["none", "worse", "failure", "memory", "engine"])
def test_a_forgotten_pair_is_in_no_model_after_the_next_run(school, monkeypatch, trouble):
    clean, tainted = school.learn("甲"), school.learn("秘密", user=2)
    build = build_folder(school.registry.shelf.get(tainted).adapter, "bert", "zh", school.registry.shelf.cache)
    build.mkdir(parents=True)
    school.learn("乙")
    forget(school, 2)
    match trouble:
        case "worse":
            school.passes = False
        case "failure":
            school.during = fail(RuntimeError())
        case "memory":
            monkeypatch.setattr(resources, "free_memory", lambda: 0)
        case "engine":
            school.configure(engine="smt")
    assert tainted in school.job().retrain().message
    assert not school.holds("秘密")
    assert not build.exists()
    school.configure()
    assert (school.serving == clean) == (trouble != "none")
    with pytest.raises(ModelError, match="No kept version"):
        school.registry.promote(tainted)


def test_rejecting_every_pair_brings_the_starting_model_back(school):
    school.learn("甲")
    school.execute(update(Pair).values(status="rejected"))
    assert school.job().retrain().outcome == "withdrawn"
    assert (school.states, school.shelved) == (["serving", "pruned"], set())


def test_pruning_spares_the_newest_the_one_in_service_and_the_one_before(school):
    school.configure(retraining={"keep": 1})
    for target in "甲乙丙":
        school.learn(target)
    school.passes = False
    (school.registry.shelf.folder / "notes").mkdir()
    for target in "丁戊":
        school.learn(target)
    assert school.states == ["kept", "pruned", "previous", "serving", "pruned", "kept"]
    assert len(school.shelved - {"notes"}) == 3
    assert "notes" in school.shelved


def test_a_failure_changes_nothing_and_quotes_nobody(school, caplog):
    version, secret = school.learn("甲"), "秘密"
    school.during = fail(ValueError(secret))
    school.add("乙")
    run = school.job().retrain()
    assert (run.outcome, school.serving, school.shelved) == ("failed", version, {version})
    assert "ValueError" in run.message
    assert secret not in run.message + caplog.text


def test_runs_do_not_overlap(school):
    def second():
        with pytest.raises(runs.UnderWayError):
            school.job().retrain()

    school.during = second
    school.learn("甲")
    assert (school.calls, school.states) == ([None], ["previous", "serving"])


def test_a_run_that_lost_its_place_changes_nothing(school):
    def stall():
        school.during = lambda: None
        school.execute(update(Run).values(seen_at=0))
        with school.store.transaction() as db:
            runs.begin(db, "manual")

    school.during = stall
    with pytest.raises(runs.Interrupted):
        school.learn("甲")
    assert school.states == ["serving"]
    school.execute(update(Run).values(seen_at=0))
    assert {school.learn("乙")} == school.shelved
    with school.store.transaction() as db:
        assert [run.outcome for run in runs.latest(db, 5)] == ["promoted", "interrupted", "interrupted"]


def test_a_maintainers_change_in_mid_run_stands(school):
    start, _ = school.serving, school.learn("甲")
    school.during = lambda: school.registry.roll_back("zh")
    assert school.learn("乙") == start


@pytest.mark.parametrize(("free", "calls", "outcome"), [(1, [], "skipped"), (2, [None], "promoted")])
def test_it_does_only_what_memory_allows(school, monkeypatch, free, calls, outcome):
    monkeypatch.setattr(resources, "free_memory", lambda: free * resources.GB)
    school.add("甲")
    run = school.job().retrain(adapter=True)
    assert (school.calls, run.outcome) == (calls, outcome)
    assert f"GB of memory, and {free}.00 GB is free" in run.message


def test_a_newer_shipped_model_serves_at_once_and_is_then_taught(school):
    school.learn("甲")
    newer = make_model(school.folder / "newer", "newer")
    school.configure(models=[newer.folder])
    assert school.serving == newer.version
    assert school.job().retrain().outcome == "promoted"
    assert school.shelved == {school.serving}


def test_a_retrained_model_that_is_named_as_the_start_is_not_pruned(school):
    version = school.learn("甲")
    school.configure(models=[school.registry.shelf.get(version).folder])
    assert {version, school.learn("乙")} == school.shelved


def test_each_language_has_its_own_line(school):
    school.configure(models=[*school.models, make_model(school.folder / "ja", "ja", "ja").folder], languages="zh,ja")
    school.add("正", language="ja")
    chinese = school.learn("甲")
    school.registry.roll_back("ja")
    assert (school.serving, school.states) == (chinese, ["previous", "serving", "serving", "kept"])


def test_a_restored_registry_passes_over_missing_files_and_the_next_run_mends_it(school):
    first, second = school.learn("甲"), school.learn("乙")
    backup = backups.back_up(school.store.path)
    school.learn("丙")
    shutil.rmtree(school.registry.shelf.get(second).folder)
    school.store.close()
    backups.restore(school.store.path, backup, revisions())
    assert school.serving == first
    assert school.job().retrain().outcome == "promoted"
    assert not school.holds("丙")


def test_a_damaged_version_is_not_promoted_and_is_made_again(school):
    version = school.learn("甲")
    school.registry.roll_back("zh")
    school.registry.shelf.get(version).adapter.write_text("torn")
    with pytest.raises(ModelError, match="damaged"):
        school.registry.promote(version)
    assert school.job().retrain().outcome == "promoted"


@pytest.mark.parametrize(
    ("target", "passes", "outcome"), [("甲", True, "promoted"), ("甲", False, "refused"), ("秘密", True, "failed")]
)
def test_an_installed_model_is_judged_and_may_hold_only_trusted_pairs(school, target, passes, outcome):
    school.add("甲")
    school.passes = passes
    model = make_model(school.folder / "far", "far", lessons=[Lesson("错", target, "user:1", True)])
    assert school.job().install(model.folder).outcome == outcome
    assert (school.serving == model.version) == (outcome == "promoted")
    assert (model.version in school.shelved) == (outcome != "failed")


def test_what_cannot_be_installed_gets_a_sentence(school):
    torn = make_model(school.folder / "torn", "whole")
    torn.adapter.write_text("who")
    for folder, sentence in [
        (torn.folder, "copy the whole folder again"),
        (school.folder / "missing", "holds no finished model"),
        (school.models[0], "is here already"),
        (make_model(school.folder / "ja", "ja", "ja").folder, "setting languages"),
        (make_model(school.folder / "smt", "smt", engine="smt").folder, "under `models`"),
    ]:
        with pytest.raises(ModelError, match=sentence):
            school.job().install(folder)
