import pytest

from engine.retraining.lessons import Choice, Lesson
from engine.retraining.trust import UNREVIEWED, USER_CAP, USER_VOICES, weigh
from engine.text.edit import Edit
from tests.engine.retraining.made import CHINESE, approved, pressed

SOURCE, TARGET, FIRST = "我很高行。", "我很高兴。", "我很高。"


def weights(*lessons):
    return [each.weight for each in weigh(lessons, CHINESE)]


def test_approval_counts_in_full_and_a_lower_button_for_more_than_a_higher():
    [full], [kept] = weights(approved(SOURCE, TARGET)), weights(pressed(1, SOURCE, SOURCE, None, FIRST))
    [second], [fifth] = (weights(pressed(1, SOURCE, TARGET, rank, FIRST)) for rank in (2, 5))
    assert full == 1
    assert kept == UNREVIEWED < second < fifth < 0.25


def test_the_first_button_adds_nothing():
    lesson = pressed(1, SOURCE, TARGET, 1)
    [taught] = weigh([lesson], CHINESE)
    assert (taught.weight, taught.chosen, taught.refused, lesson.teaches) == (0, [], [], False)


def test_an_edit_that_the_first_candidate_shared_is_not_vouched_for():
    [taught] = weigh([pressed(1, "我门都很高行。", "我们都很高兴。", 2, "我们都很高。")], CHINESE)
    assert (taught.chosen, taught.weight) == ([Edit(5, 6, "兴")], 0)


def test_unreviewed_typed_text_teaches_nothing():
    assert weights(pressed(1, SOURCE, TARGET, None, FIRST), Lesson(SOURCE, TARGET, "file#1", False)) == []


def test_one_user_is_capped_and_their_newest_answers_count():
    flood = [pressed(1, SOURCE, TARGET, 4, FIRST)] * 200
    *own, other = weights(pressed(2, SOURCE, TARGET, 4, FIRST), *flood)
    assert sum(own) == pytest.approx(USER_CAP, abs=other)
    assert own[0] == other > own[-1] == 0
    assert len(own) == USER_VOICES


def test_an_unreviewed_answer_says_nothing_of_the_other_clauses():
    source = "他來了， 我很高行，你呢？"
    choice = Choice(5, 10, "我很高興，", 2, "我很高，")
    [taught] = weigh([Lesson(source, source.replace("行", "興"), "user:1", False, (), (choice,))], CHINESE)
    assert taught.example.text == "他来了，我很高行，你呢？"
    assert (taught.example.edits, taught.example.unsure) == ((Edit(7, 8, "兴"),), ((0, 4), (9, 12)))


def test_an_approved_pair_leaves_its_unsettled_clause_untaught():
    [taught] = weigh([Lesson("我门来了，我很高行。", "我门来了，我很高兴。", "user:1", True, ((0, 5),))], CHINESE)
    assert (taught.example.unsure, taught.example.marks) == (((0, 5),), ())
