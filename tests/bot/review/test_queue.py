import pytest

from bot.review import lists
from bot.review.queue import Filter, Queue
from bot.review.record import Reviewer
from bot.store.tables import Learner, Pair
from tests.reviewed import log


@pytest.fixture(autouse=True)
def logged(db):
    log(db, 1, "他很高行。")
    for user, text in enumerate(("我买了一个衬衫。", "这是一个衬衫。", "一个衬衫多少钱？"), 1):
        log(db, user, text)
    log(db, 1, "我很高行。", None)
    log(db, 2, "今天真高行！", None)
    log(db, 3, "100%_很欢你", status="approved")
    db.add(Pair(source="猫を好きです。", target="猫が好きです。", language="ja", by="import"))
    db.flush()


def sizes(db, **wanted):
    queue = Queue(db, Filter(**wanted))
    found = [group.size for group in queue.groups(10, 2)]
    assert sum(found) == queue.count()
    return found


def test_identical_edits_come_together_commonest_first(db):
    shirts, kept, *_ = Queue(db).groups(10, 2)
    assert sizes(db) == [3, 2, 1, 1]
    assert [pair.target for pair in shirts.pairs] == ["一件衬衫多少钱？", "这是一件衬衫。"]
    assert {tuple(pair.refused) for pair in kept.pairs} == {(("行", "兴"),)}
    [rest] = Queue(db, Filter(edit=shirts.key)).groups(1, 2, skip_pairs=2)
    assert [pair.target for pair in rest.pairs] == ["我买了一件衬衫。"]


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ({"outcome": "kept"}, [2]),
        ({"outcome": "changed", "by": "button"}, [3, 1]),
        ({"language": "ja"}, [1]),
        ({"status": "approved"}, [1]),
        ({"search": "高行"}, [2, 1]),
        ({"search": "一件"}, [3]),
        ({"search": "高行", "outcome": "changed"}, [1]),
        ({"search": "%"}, []),
        ({"search": "%_", "status": "approved"}, [1]),
        ({"learner": "nobody"}, []),
    ],
)
def test_filters_and_search(db, wanted, expected):
    assert sizes(db, **wanted) == expected


def test_a_search_says_when_it_stopped_early(db, monkeypatch):
    monkeypatch.setattr("bot.review.queue.MAX_MATCHES", 2)
    assert Queue(db, Filter(search="衬衫")).is_cut
    assert not Queue(db, Filter(search="猫")).is_cut


def test_a_blocked_learner_waits_only_under_their_name(db):
    name = db.get(Learner, 1).pseudonym
    lists.set_blocked(db, Reviewer("Dee"), name, blocked=True)
    assert sizes(db) == [2, 1, 1]
    assert sizes(db, learner=name) == [1, 1, 1]
    lists.set_blocked(db, Reviewer("Dee"), name, blocked=False)
    assert sizes(db) == [3, 2, 1, 1]
