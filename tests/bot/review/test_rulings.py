import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy import select

from bot.review import rewriting, rulings
from bot.review.record import Reviewer, ReviewError
from bot.store.tables import Notice, Pair, Ruling
from engine import Edit
from engine.text.edit import apply
from tests.reviewed import log

DEE = Reviewer("Dee", 900)


def test_an_edit_replaces_only_the_clauses_that_it_changes(db):
    pair = db.get(Pair, log(db, 1, "我很高行，我很欢你，他不有钱。"))
    pair.decisions[0].memory = "practised"
    db.flush()
    before, key = rewriting.snapshot(pair), pair.edit_key
    done = rulings.edit(db, DEE, pair.id, " 我很高兴，我很喜欢你，他不有钱。\n")
    assert (pair.target, pair.status, pair.by) == ("我很高兴，我很喜欢你，他不有钱。", "approved", "maintainer")
    assert [(each.replacement, each.by, each.memory) for each in pair.decisions] == [
        ("我很高兴，", "button", "practised"),
        ("我很喜欢你，", "maintainer", None),
    ]
    assert [pair.source[start:end] for start, end in pair.unsettled] == ["他不有钱。"]
    assert pair.edit_key != key
    rulings.undo(db, DEE, done.id)
    assert (rewriting.snapshot(pair), pair.status, pair.edit_key) == (before, "pending", key)


def test_decisions_add_up_to_any_edit_and_undo_restores_them(db):
    rng = random.Random(1)
    for _ in range(30):
        pair = db.get(Pair, log(db, 1, "好，我很高行，我很欢你。", rng.choice([1, 2, None])))
        before, letters = rewriting.snapshot(pair), list(pair.target)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(letters) + 1)
            letters[at : at + rng.randint(0, 3)] = rng.choices("我你的，。", k=rng.randint(0, 2))
        done = rulings.edit(db, DEE, pair.id, "".join(letters))
        edits = [Edit(each.start, each.end, each.replacement) for each in pair.decisions]
        assert apply(pair.source, edits) == pair.target == "".join(letters)
        rulings.undo(db, DEE, done.id)
        assert rewriting.snapshot(pair) == before


@pytest.mark.parametrize(("typed", "cause"), [(" ", "whole"), ("好" * 300, "up to 200"), ("好\0", "control")])
def test_a_bad_edit_changes_nothing(db, typed, cause):
    pair = db.get(Pair, log(db, 1, "我很高行"))
    with pytest.raises(ReviewError, match=cause):
        rulings.edit(db, DEE, pair.id, typed)
    assert (pair.target, pair.status, db.scalar(select(Ruling))) == ("我很高兴", "pending", None)


def test_undo_goes_in_order_and_once(db):
    ids = [log(db, user, "我很高行") for user in (1, 2)]
    first = rulings.decide(db, DEE, "approve", ids)
    assert db.scalar(select(Notice)) is None
    second = rulings.decide(db, DEE, "reject", ids[:1], "approved")
    with pytest.raises(rulings.TooLate, match="later decision"):
        rulings.undo(db, DEE, first.id)
    for each in (second, first):
        rulings.undo(db, DEE, each.id)
    assert db.scalars(select(Pair.status)).all() == ["pending"] * 2
    with pytest.raises(rulings.TooLate, match="already"):
        rulings.undo(db, DEE, first.id)


def test_of_maintainers_who_decide_at_once_only_one_does(store):
    with store.transaction() as db:
        ids = [log(db, 1, "我很高行")]

    def decide(action):
        with suppress(rulings.TooLate), store.transaction() as db:
            return rulings.decide(db, DEE, action, ids).action

    with ThreadPoolExecutor(4) as threads:
        [winner] = filter(None, threads.map(decide, ["approve", "reject"] * 4))
    assert [pair.status for pair in store.pairs(approved_only=False)] == [f"{winner.rstrip('e')}ed"]
