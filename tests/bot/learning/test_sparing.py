from dataclasses import replace

import pytest

from bot.learning.sparing import Terms
from engine import Candidate, Check, Edit, Mark, Segment
from engine.text.edit import apply
from tests.scripted import Scripted


def flagged(text, *fixes):
    candidates = tuple(Candidate(apply(text, edits), 0.5, tuple(edits), confidence) for confidence, *edits in fixes)
    return Check(text, "zh", (Segment(0, len(text), 0.9, (Mark(0, 1, "S"),), candidates),))


@pytest.mark.parametrize("term", ["一个衬衫", "一個襯衫", " 一个 衬衫"])
@pytest.mark.parametrize("text", ["😀我买了一个衬衫，很高行。", "😀我買了一個襯衫，很高行。"])
def test_a_term_is_spared_in_either_script_and_the_rest_is_still_flagged(term, text):
    assert Terms([("zh", term)]).spare(Scripted().check(text)).corrected == text.replace("高行", "高兴")


@pytest.mark.parametrize(("text", "corrected"), [("上b站吧", "上b站吧"), ("上A站吧", "上A占吧")])
def test_a_terms_latin_part_must_match_too(text, corrected):
    assert Terms([("zh", "B站")]).spare(flagged(text, ("sure", Edit(2, 3, "占")))).corrected == corrected


@pytest.mark.parametrize(
    ("edits", "corrected"),
    [
        ([Edit(2, 3, "利")], "很给力的得"),
        ([Edit(3, 3, "量")], "很给力的得"),
        ([Edit(2, 3, "利"), Edit(4, 5, "")], "很给力的"),
        ([Edit(0, 3, "给力很")], "给力很的得"),
    ],
)
def test_only_the_edits_that_change_the_term_go(edits, corrected):
    assert Terms([("zh", "给力")]).spare(flagged("很给力的得", ("sure", *edits))).corrected == corrected


def test_a_doubtful_fix_does_not_keep_the_flag_unless_a_guess_was_asked_for():
    terms, check = (
        Terms([("zh", "给力")]),
        flagged("很给力的得", ("sure", Edit(2, 3, "利")), ("doubtful", Edit(4, 5, ""))),
    )
    assert not terms.spare(check).flagged
    assert terms.spare(check, guessing=True).flagged[0].errors == (Mark(4, 5, "R"),)


@pytest.mark.parametrize(
    ("language", "corrected"), [("zh", "他是先生。私は先生です。"), ("ja", "他是老师。私は先生です。")]
)
def test_a_term_holds_only_in_its_own_language(language, corrected):
    chinese = flagged("他是先生。私は先生です。", ("sure", Edit(2, 4, "老师")))
    check = replace(chinese, turns=((0, "zh"), (5, "ja")))
    assert Terms([(language, "先生")]).spare(check).corrected == corrected
