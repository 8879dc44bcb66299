import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app, options
from engine import InputError, Suggestion, Suggestions
from engine.evaluation.targets import TARGETS
from engine.result import THRESHOLDS
from tests.engine.evaluation.made import checked

FIXES = {
    "二本书": (THRESHOLDS["quiet"], "★两本书"),
    "很高行": (THRESHOLDS["normal"], "很高兴"),
    "谢谢你": (THRESHOLDS["picky"], "谢你"),
}


class Counting:
    version = "test"

    def __init__(self):
        self.asked = []

    def check(self, text, *, strictness, language):
        self.asked.append((text, strictness))
        check = checked((text, *FIXES[text]) if text in FIXES else text)
        return replace(check, language=language or "zh", checked=not text.isascii())

    def suggest(self, text, *, language):
        if text != "[二]本书":
            raise InputError("Not a word.")
        return Suggestions(text, "zh", 0, 3, (Suggestion("三", 0.5), Suggestion("两", 0.4)))


@pytest.fixture
def model(monkeypatch):
    corrector = Counting()
    monkeypatch.setattr(options, "open_corrector", lambda *_, **__: corrector)
    return corrector


@pytest.fixture
def dev(tmp_path):
    (tmp_path / "cged2020").mkdir()
    (tmp_path / "correct.txt").write_text("谢谢你\n再见\n", "utf-8")
    (tmp_path / "MuCGEC_dev.txt").write_text("1\t二本书\t两本书\n2\t很高行\t很高兴\n3\t谢谢你\t没有错误\n", "utf-8")
    (tmp_path / "sighan15.tsv").write_text("很高行\t很高兴\n二本书\t二本书\n", "utf-8")
    (tmp_path / "cged2020/test_2020-m.txt").write_text("1\t二本书\n2\t谢谢你\n3\t好、\n", "gb18030")
    (tmp_path / "cged2020/truth_2020-m.txt").write_text("1, 1, 1, S, 两\n2, correct\n3, 2, 2, S, 。\n", "gb18030")
    return tmp_path


def evaluate(*arguments):
    return CliRunner().invoke(app, ["eval", *map(str, arguments)], catch_exceptions=False).stdout


def by_level(report, name, measure):
    return {level: figures[measure] for level, figures in report["sets"][name]["levels"].items()}


def test_one_pass_gives_every_level_and_every_target(model, dev):
    report = json.loads(evaluate(dev, "--json"))
    assert [level for _, level in model.asked] == ["picky"] * 10
    assert by_level(report, "correct", "false_alarms") == {"quiet": 0, "normal": 0, "picky": 0.5}
    assert by_level(report, "correct", "five_candidates") == {"quiet": None, "normal": None, "picky": 0}
    assert by_level(report, "mucgec", "edit_f0.5") == {"quiet": 0.8333, "normal": 1, "picky": 0.7143}
    assert by_level(report, "cged2020", "correction_f1")["normal"] == 0.6667
    assert by_level(report, "sighan15", "alike_edits_f1")["normal"] == 1
    assert by_level(report, "sighan15", "all_edits_f1")["normal"] == 0.6667
    words = {"items": 2, "refused": 1, "word_hit@1": 0, "word_hit@5": 0.5, "word_mrr": 0.25}
    assert report["sets"]["suggest"]["overall"] == words
    assert len(report["targets"]) == sum(t.language == "zh" and t.set != "cged2015" for t in TARGETS)
    missed = {target["measure"] for target in report["targets"] if not target["met"]}
    assert missed == {"five_candidates", "detection_f1", "word_hit@1", "word_hit@5"}


def test_one_set_at_one_level(model, dev):
    report = json.loads(evaluate(dev, "--set", "correct", "--strictness", "quiet", "--json"))
    assert list(report["sets"]) == ["correct"]
    assert by_level(report, "correct", "false_alarms") == {"quiet": 0}
    assert [target["strictness"] for target in report["targets"]] == ["quiet"]


def test_japanese_sets_have_their_own_targets(model, tmp_path):
    (tmp_path / "correct.txt").write_text("再见\n", "utf-8")
    (tmp_path / "teacher.tsv").write_text("二本书\t两本书\n去吧\t走吧\n", "utf-8")
    (tmp_path / "learner.tsv").write_text("再见了朋友\t再见吧朋友\n", "utf-8")
    report = json.loads(evaluate(tmp_path, "--lang", "ja", "--json"))
    assert [(target["set"], target["measure"], target["value"], target["met"]) for target in report["targets"]] == [
        ("teacher", "edit_f0.5", 0.8333, True),
        ("teacher", "fix_hit@5", 1, True),
        ("learner", "edit_f0.5", 0, False),
        ("learner", "bleu_gain", 0, False),
        ("correct", "false_alarms", 0, True),
    ]
    assert by_level(report, "teacher", "mendable")["normal"] == 0.5
    assert by_level(report, "teacher", "detection_recall")["normal"] == 0.5


@pytest.mark.parametrize("folder", [".", "test"])
def test_the_2015_test_set_is_scored_by_its_own_rules(model, tmp_path, folder):
    (test := tmp_path / "test").mkdir()
    (test / "NLPTEA15_CGED_TestInput.txt").write_text("(sid=A-1)\t二本书\n(sid=A-2)\t很高行\n(sid=B)\t好", "utf-8-sig")
    (test / "NLPTEA15_CGED_TestTruth.txt").write_text("A-1, 1, 1, Selection\nA-2, 1, 3, Disorder\nB, correct")
    figures = json.loads(evaluate(tmp_path / folder, "--json"))["sets"]["cged2015"]["levels"]["normal"]
    assert [figures[f"identification_{name}"] for name in ("accuracy", "precision", "recall")] == [0.6667, 1, 0.5]


def test_text_that_no_model_reads_is_not_scored_as_free_of_false_alarms(model, tmp_path):
    (tmp_path / "correct.txt").write_text("Hello\n", "utf-8")
    with pytest.raises(InputError, match="reads none of correct"):
        evaluate(tmp_path)


def test_tables(model, dev):
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in evaluate(dev).splitlines()]
    assert ["edit_f0.5", "0.8333", "1.0000", "0.7143"] in rows
    assert ["correct", "false_alarms", "normal", "<= 0.04", "0.0000", "yes"] in rows
    assert ["Score", "all", "M", "R", "S", "W"] in rows


@pytest.mark.parametrize(
    ("content", "measure", "value"),
    [("二本书\t俩书\t两本书\n", "edit_recall", 1), ("二本书\n好\n", "false_alarms", 0.5)],
)
def test_a_file_of_ones_own_has_no_targets(model, tmp_path, monkeypatch, content, measure, value):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "correct").write_text(content, "utf-8")
    report = json.loads(evaluate("correct", "--json"))
    assert by_level(report, str(tmp_path / "correct"), measure)["normal"] == value
    assert report["targets"] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "Cannot read nowhere"),
        (["cged2020"], "holds none of correct.txt"),
        ([".", "--set", "nlpcc"], "choose from correct, mucgec"),
        (["cged2020", "--set", "sighan15"], "Cannot read .*sighan15.tsv"),
        (["correct.txt", "--set", "correct"], "is a file"),
        (["cged2020/test_2020-m.txt"], "half of the set cged2020"),
    ],
)
def test_bad_input_is_refused_before_the_model_is_opened(dev, monkeypatch, arguments, cause):
    monkeypatch.chdir(dev)
    monkeypatch.setattr(options, "open_corrector", None)
    with pytest.raises(InputError, match=cause):
        evaluate(*arguments)
