import csv
import io

from bot.settings import load_settings
from bot.store import Pair, open_store


def keep(*pairs):
    with open_store(load_settings().data_dir) as store, store.transaction() as db:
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
