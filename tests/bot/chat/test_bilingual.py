"""The shipped models of both languages, in one conversation."""

import pytest

from tests.stand_in.stage import MAINTAINER

BOTH = "我很高行认识你。本を読みて寝ました。"


@pytest.fixture(autouse=True)
async def _both(stage, bilingual):
    stage.corrector, stage.languages = bilingual, ["zh", "ja"]
    await stage.restart()


async def test_each_sentence_is_explained_logged_drilled_and_reviewed_in_its_language(stage, ann):
    card = await ann.says(BOTH)
    await ann.presses(card, "1 ")
    await ann.presses(card, "Why?")
    assert ("て-form" in card.text, "よんで" in card.text) == (True, True)
    await ann.presses(card, "1 ")
    assert stage.sql("SELECT language, target FROM pairs ORDER BY id") == [
        ("zh", "我很高兴认识你。"),
        ("ja", "本を読んで寝ました。"),
    ]
    stage.sql("DELETE FROM pairs WHERE language = 'zh'")
    maintainer = stage.person(MAINTAINER, "Dee")
    await maintainer.presses(await maintainer.says("/review"), "Approve")
    assert stage.sql("SELECT status FROM pairs") == [("approved",)]
    question = await ann.says("/practice")
    assert ("本を読んで寝ました。" in question.text, question.labels) == (True, list("12345"))


@pytest.mark.parametrize(
    ("language", "line"), [("zh", "✍ 行→兴 · Open the card"), ("ja", "✍ みて→んで · Open the card")]
)
async def test_a_member_is_corrected_only_in_the_language_they_asked_for(stage, ann, admin, group, language, line):
    stage.telegram.privacy_mode = False
    await admin.presses(await admin.says("/settings", group), "Automatic checking: off")
    await ann.says(f"/correctme {language}", group)
    assert (await ann.says(BOTH, group)).text == line
