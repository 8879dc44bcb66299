import csv
import io
import json

import pytest

from bot.settings import load_settings
from bot.store import Pair, open_store
from bot.store.tables import Decision, Learner
from engine.corpus.formats import WRITERS
from tests.databases import opened

LEARNER, HELPER = 7_654_321, 8_765_432
SOURCE, TARGET = "我很高行，我很欢你。", "我很高兴，我很欢你。"


def keep(*pairs):
    with opened(load_settings().data_dir) as store, store.transaction() as db:
        db.add_all(Pair(source=a, target=b, language="zh", by="button", status=status) for a, b, status in pairs)


def test_only_approved_pairs_unless_all_are_asked_for(hongbi):
    keep(("高行", "高兴", "approved"), ("你好", "你好", "pending"))
    assert hongbi("export", "--format", "tsv").out == "高行\t高兴\n"
    assert hongbi("export", "--format", "tsv", "--all").out == "高行\t高兴\n你好\t你好\n"


def test_no_text_breaks_a_row_or_becomes_a_formula(hongbi):
    keep(("一\t二\r\n三\u2028四", '"五', "approved"), ("=1+1", "@你\x1b", "approved"))
    rows = list(csv.reader(io.StringIO(hongbi("export").out), delimiter="\t"))
    assert rows == [["一 二 三 四", ' "五'], [" =1+1", " @你 "]]


def test_an_empty_export_says_why(hongbi):
    keep(("你好", "你好", "pending"))
    result = hongbi("export")
    assert (result.status, result.out) == (0, "")
    assert "--all" in result.err


@pytest.fixture
def half_answered():
    chosen = Decision(start=0, end=5, replacement="我很高兴，", by="button", shown=("我很高兴，",), rank=1, sure=True)
    with opened(load_settings().data_dir) as store, store.transaction() as db:
        db.add(Learner(id=LEARNER))
        db.flush()
        who = {"by": "button", "user_id": LEARNER, "helper_id": HELPER}
        db.add(Pair(source=SOURCE, target=TARGET, language="zh", unsettled=((5, 10),), decisions=[chosen], **who))


def test_tsv_has_only_the_answered_clause_and_says_so(hongbi, half_answered):
    result = hongbi("export", "--all")
    assert result.out == "我很高行，\t我很高兴，\n"
    assert "Half-answered sentences: 1." in result.err


def test_jsonl_has_the_decisions(hongbi, half_answered):
    item = json.loads(hongbi("export", "--all", "--format", "jsonl").out)
    assert (item["source"], item["target"], item["unsettled"], item["status"]) == (SOURCE, TARGET, [[5, 10]], "pending")
    assert item["decisions"] == [
        {"start": 0, "end": 5, "replacement": "我很高兴，", "shown": ["我很高兴，"], "rank": 1}
    ]


@pytest.mark.parametrize("form", WRITERS)
def test_no_format_has_a_telegram_id(hongbi, half_answered, form):
    out = hongbi("export", "--all", "--format", form).out
    assert "兴" in out
    assert str(LEARNER) not in out
    assert str(HELPER) not in out


@pytest.mark.parametrize("form", ["lang8", "m2", "jsonl", "csv"])
def test_an_export_reads_back_with_its_unsettled_clause(hongbi, half_answered, form, tmp_path, monkeypatch):
    exported = hongbi("export", "--all", "--format", form).out.encode()
    assert hongbi("import", "-", "--format", form, stdin=exported).out.startswith("Added 0 ")
    monkeypatch.setenv("HONGBI_DATA_DIR", str(tmp_path))
    hongbi("import", "-", "--format", form, stdin=exported)
    with open_store(tmp_path) as store:
        assert [(p.source, p.target, p.unsettled) for p in store.pairs(False)] == [(SOURCE, TARGET, ((5, 10),))]
