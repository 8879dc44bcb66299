from bot.learning.lessons import gather
from bot.review import rulings
from bot.review.record import Reviewer
from bot.store.tables import Block, Decision, Learner, Pair
from engine.retraining.lessons import Choice, Lesson
from tests.reviewed import log


def decision(start, replacement, by="button", rank=None, kind="S"):
    shown = ("一", "二")
    return Decision(
        start=start, end=start + 1, replacement=replacement, by=by, shown=shown, rank=rank, sure=False, kind=kind
    )


def gathered(school, *pairs):
    with school.store.transaction() as db:
        db.add_all([Learner(id=1), Block(learner=Learner(id=2))])
        db.flush()
        usual = {"source": "甲乙丙", "target": "二丁丙", "language": "zh", "by": "button", "user_id": 1}
        db.add_all(Pair(**usual | pair) for pair in pairs)
    with school.store.transaction() as db:
        return gather(db, "zh")


def test_an_unreviewed_pair_teaches_only_its_presses(school):
    pair = {"unsettled": ((2, 3),), "decisions": [decision(0, "二", rank=2), decision(1, "丁", "typed")]}
    choice = Choice(0, 1, "二", 2, "一")
    assert gathered(school, pair) == [Lesson("甲乙丙", "二丁丙", "user:1", False, ((2, 3),), (choice,))]


def test_an_approved_pair_tells_which_flag_was_refused(school):
    pair = {"status": "approved", "decisions": [decision(0, "甲", kind=None), decision(1, "丁", rank=1)]}
    assert [lesson.choices for lesson in gathered(school, pair)] == [(Choice(0, 1, "甲", None, "一"),)]


def test_what_is_not_trusted_is_left_out(school):
    assert not gathered(
        school,
        {"status": "rejected", "decisions": [decision(0, "二", rank=2)]},
        {"decisions": [decision(0, "二", "typed")]},
        {"by": "import", "user_id": None},
        {"status": "approved", "language": "ja"},
        {"status": "approved", "user_id": 2},
        {"status": "approved", "helper_id": 2},
    )


def test_imports_are_held_out_by_essay_or_else_one_by_one(school):
    pairs = ({"status": "approved", "user_id": None, "document": name} for name in ("a#x", "a#x", "b", "b"))
    assert [lesson.author for lesson in gathered(school, *pairs)] == ["a#x", "a#x", "b#3", "b#4"]


def test_a_clause_that_a_maintainer_puts_back_refuses_its_flag(school):
    with school.store.transaction() as db:
        rulings.edit(db, Reviewer("Dee"), log(db, 1, "我很高行，我很欢你。"), "我很高行，我很喜欢你。")
    with school.store.transaction() as db:
        [lesson] = gather(db, "zh")
    assert lesson.choices == (Choice(0, 5, "我很高行，", None, "我很高兴，"),)
