import pytest

from bot.review import rulings
from bot.review.record import Reviewer
from bot.store import Pair
from bot.store.exchange import add_pairs
from engine.corpus.record import Record
from tests.databases import opened, query

pytestmark = pytest.mark.usefixtures("database_url")


def test_others_can_write_while_a_file_is_read(tmp_path):
    def records():
        for number in range(2100):
            yield Record(f"{number}个", f"{number}件", "zh")
        query(tmp_path, "INSERT INTO learners (id, unlogged) VALUES (1, false)")

    with opened(tmp_path) as store:
        assert add_pairs(store, records(), "a.tsv", approve=True) == (2100, 0)
    assert query(tmp_path, "SELECT id FROM learners") == [(1,)]


def test_an_import_may_follow_one_that_failed_and_never_approves_a_rejected_pair(tmp_path):
    with opened(tmp_path) as store:
        with store.transaction() as db:
            db.add(Pair(source="个", target="件", language="zh", by="typed", status="rejected"))
        with pytest.raises(ZeroDivisionError):
            add_pairs(store, (1 / 0 for _ in "a"), "a.tsv", approve=True)
        assert add_pairs(store, [Record("个", "件", "zh"), Record("个", "条", "zh")], "a.tsv", approve=True) == (1, 0)
        assert [pair.status for pair in store.pairs(approved_only=False)] == ["rejected", "approved"]


def test_a_second_import_does_not_bring_back_what_a_maintainer_edited(tmp_path):
    with opened(tmp_path) as store:
        add_pairs(store, [Record("一个书", "一件书", "zh")], "a.tsv", approve=False)
        with store.transaction() as db:
            rulings.edit(db, Reviewer("Dee"), 1, "一本书")
        again = [Record("一个书", "一件书", "zh"), Record("一个书", "一套书", "zh")]
        assert add_pairs(store, again, "a.tsv", approve=True) == (1, 0)
        assert [pair.target for pair in store.pairs(approved_only=True)] == ["一本书", "一套书"]


def test_a_long_sentence_is_stored_once_and_a_file_keeps_its_order(tmp_path):
    long = "".join(chr(0x4E00 + number * 7919 % 20_000) for number in range(4000))
    records = [Record(source, "对", "zh") for source in (long, "错", long, "误", "错")]
    with opened(tmp_path) as store:
        assert [add_pairs(store, records, "a.tsv", approve=False) for _ in range(2)] == [(3, 0), (0, 0)]
        assert [pair.source for pair in store.pairs(approved_only=False)] == [long, "错", "误"]
