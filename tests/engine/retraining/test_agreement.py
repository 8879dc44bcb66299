import pytest

from engine.retraining.agreement import agree
from engine.retraining.rules import Rules
from engine.retraining.trust import weigh
from tests.engine.retraining.made import CHINESE, FRAMES, UNSEEN, approved, fixed, is_silenced, pressed, rules_of

WRONG, RIGHT, OFFERED = "螺丝粉", "螺蛳粉", "螺粉"
APPROVED = [approved(frame.format(WRONG), frame.format(RIGHT)) for frame in FRAMES]


def choice(user, frame, rank=2):
    return pressed(user, frame.format(WRONG), frame.format(RIGHT), rank, frame.format(OFFERED))


def refusal(user, frame, offered=OFFERED, **more):
    return pressed(user, frame.format(WRONG), frame.format(WRONG), None, frame.format(offered), **more)


def acceptance(user, frame):
    return pressed(user, frame.format(WRONG), frame.format(OFFERED), 1)


def generalises(lessons):
    return fixed(rules_of(lessons), UNSEEN.format(WRONG)) == UNSEEN.format(RIGHT)


def test_one_approval_holds_in_its_own_context_only_however_often_it_is_repeated():
    assert fixed(rules_of(APPROVED[:1]), APPROVED[0].source) == APPROVED[0].target
    assert not generalises(APPROVED[:1] * 6)
    assert generalises(APPROVED)


def test_a_fix_does_not_spread_to_a_real_word_inside_the_wrong_one():
    rules = agree(weigh(APPROVED, CHINESE), lambda wording: {"丝": 1e-4, "螺丝": 1e-5}.get(wording, 0))
    assert fixed(rules, "这颗螺丝松了。") == "这颗螺丝松了。"
    assert fixed(rules, UNSEEN.format(WRONG)) == UNSEEN.format(RIGHT)


def test_a_wording_that_correct_text_often_holds_is_not_flagged_everywhere():
    lessons = [approved(frame.format("一个"), frame.format("一件")) for frame in FRAMES]
    assert fixed(rules_of(lessons, common={"一个"}), "那里有一个人。") == "那里有一个人。"


@pytest.mark.parametrize(
    ("users", "rank", "trusted"),
    [((1, 2, 3), 2, True), ((1, 2), 2, False), ((1, 1, 2, 2, 1), 2, False), (range(6), 1, False)],
)
def test_it_takes_three_different_users_and_not_the_first_button(users, rank, trusted):
    assert generalises([choice(user, frame, rank) for user, frame in zip(users, FRAMES, strict=False)]) is trusted


def test_users_who_agree_are_outweighed_by_more_than_a_few_or_by_a_maintainer():
    agreeing = [choice(user, frame) for user, frame in enumerate(FRAMES[:3])]
    assert generalises([*agreeing, refusal(7, FRAMES[3])])
    assert generalises([*agreeing, *(choice(user, FRAMES[3], 1) for user in range(7, 20))])
    assert not generalises([*agreeing, refusal(7, FRAMES[3]), acceptance(8, FRAMES[4])])
    assert not generalises([*agreeing, approved(FRAMES[3].format(WRONG), FRAMES[3].format(WRONG))])


def test_typed_text_never_becomes_a_rule_by_agreement():
    assert not rules_of([choice(user, FRAMES[0], None) for user in range(9)]).fixes


def test_three_users_silence_a_term_whichever_part_of_it_was_flagged():
    refusals = [refusal(user, FRAMES[user], offered) for user, offered in enumerate(["螺粉", "罗丝粉", "螺丝面"])]
    assert is_silenced(rules_of(refusals), UNSEEN.format(WRONG))
    assert not rules_of(refusals[:2]).silences
    assert not rules_of([refusal(1, frame) for frame in FRAMES]).silences


def test_a_flag_that_others_accept_or_a_maintainer_upheld_is_not_silenced():
    refusals = [refusal(user, FRAMES[user]) for user in range(3)]
    assert not rules_of([*refusals, acceptance(7, FRAMES[3]), acceptance(8, FRAMES[4])]).silences
    assert not rules_of([*refusals, APPROVED[3]]).silences


def test_a_common_wording_is_silenced_only_in_the_context_that_was_agreed():
    common = {"螺丝", "丝粉", WRONG}
    rules = rules_of([refusal(user, FRAMES[0]) for user in range(3)], common)
    assert is_silenced(rules, FRAMES[0].format(WRONG))
    assert not is_silenced(rules, UNSEEN.format(WRONG))


def test_one_approval_silences_its_own_context_whatever_users_pressed():
    rules = rules_of([refusal(1, FRAMES[0], approved=True), *(acceptance(user, FRAMES[0]) for user in range(2, 9))])
    assert is_silenced(rules, FRAMES[0].format(WRONG))
    assert not is_silenced(rules, UNSEEN.format(WRONG))


def test_rules_read_back_the_same(tmp_path):
    refusals = [pressed(user, "真给力。", "真给力。", None, "真努力。") for user in range(3)]
    rules_of(APPROVED + refusals).save(tmp_path / "r")
    rules = Rules.load(tmp_path / "r")
    assert fixed(rules, UNSEEN.format(WRONG)) == UNSEEN.format(RIGHT)
    assert is_silenced(rules, "太给力了。")
