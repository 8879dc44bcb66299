import json
import subprocess
import sys

import pytest
from sqlalchemy import insert

import engine
from bot.learning import resources
from bot.settings import load_settings
from bot.store import open_store
from bot.store.tables import Term
from tests.bot.learning.school import School, make_model
from tests.scripted import Scripted


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "MEMORY", {False: 0})
    with open_store(load_settings().data_dir) as store:
        school = School(store, tmp_path)
        monkeypatch.setenv("HONGBI_MODELS", str(school.models[0]))
        monkeypatch.setenv("HONGBI_LANGUAGES", "zh")
        monkeypatch.setattr("engine.retraining.run.retrain", school.train)
        yield school


def test_listing_rolling_back_and_promoting(hongbi, school):
    start, version = school.serving, school.learn("甲")
    table = [line.split() for line in hongbi("models").out.splitlines()]
    assert [(row[:3], row[-3]) for row in table[1:3]] == [
        ([start, "previous", "base"], "40.0"),
        ([version, "serving", "tables"], "41.0"),
    ]
    assert hongbi("models", "rollback").out == f"{start} is back in service, in place of {version}.\n"
    assert hongbi("models", "rollback").status == 1
    assert hongbi("models", "promote", version).status == 0
    assert [json.loads(line)["state"] for line in hongbi("models", "--json").out.splitlines()] == school.states
    assert school.serving == version


def test_a_rollback_needs_a_language_only_if_both_can_go_back(hongbi, school, monkeypatch):
    japanese = make_model(school.folder / "ja", "ja", "ja")
    school.configure(models=[*school.models, japanese.folder], languages="zh,ja")
    monkeypatch.setattr("bot.settings.load_settings", lambda: school.settings)
    school.add("正", language="ja")
    school.learn("甲")
    assert "--lang zh or --lang ja" in hongbi("models", "rollback").err
    assert hongbi("models", "rollback", "--lang", "zh").status == 0
    assert hongbi("models", "rollback").out.startswith(f"{japanese.version} is back in service")
    assert "nothing to roll back to" in hongbi("models", "rollback").err


def test_check_answers_as_the_bot_would_unless_a_model_is_named(hongbi, school, monkeypatch):
    opened = []
    monkeypatch.setattr(engine, "load", lambda folder, **_: opened.append(folder.name) or Scripted())
    version = school.learn("甲")
    school.execute(insert(Term).values(language="zh", text="高行"))
    options = [(), ("--engine", "smt"), ("--model", school.models[0])]
    answers = [json.loads(hongbi("check", "很高行", "--json", *each).out)["corrected"] for each in options]
    assert (opened, answers) == ([version, "start", "start"], ["很高行", "很高行", "很高兴"])


def test_check_makes_no_database_and_survives_a_damaged_one(hongbi, caplog):
    folder = load_settings().data_dir
    assert (hongbi("check", "很高行").status, list(folder.iterdir())) == (0, [])
    (folder / "hongbi.db").write_text("not a database" * 99)
    assert "兴" in hongbi("check", "很高行").out
    assert "cannot be read" in caplog.text


def test_retrain_says_why_it_did_nothing(hongbi, school, monkeypatch):
    assert "nothing new" in hongbi("retrain").out
    school.add("甲")
    monkeypatch.setattr(resources, "MEMORY", {False: 10**18})
    skipped = hongbi("retrain")
    assert skipped.status == 1
    assert "GB of memory" in skipped.err


def test_the_service_loads_no_training_library():
    code = "import sys, bot.cli, bot.service; print({'torch', 'engine.retraining.run'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
