from engine.retraining.holdout import held_out
from tests.engine.retraining.made import approved, pressed


def essays(count, size=10):
    return [approved(f"{essay} {line}", "", f"essay {essay}") for essay in range(count) for line in range(size)]


def test_nobody_is_held_out_while_there_are_few_approved_pairs():
    assert not held_out(essays(20))
    assert not held_out([pressed(user, "高行", "高兴", 2) for user in range(2000)])


def test_about_a_tenth_are_held_out_and_stay_so():
    earlier, later = held_out(essays(200)), held_out(essays(400))
    assert 10 <= len(earlier) <= 30
    assert earlier < later


def test_an_author_of_a_large_share_is_never_held_out():
    author = min(held_out(essays(200)))
    assert author not in held_out([*essays(200), *[approved("a", "b", author)] * 500])
