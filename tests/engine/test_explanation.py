import pytest
from fluent.syntax import ast, parse
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Edit
from engine.explanation import LOCALES, Word, explain, kind_of, title_of
from engine.languages.explainer import message_files


def test_a_fix_gets_a_title_a_reason_and_both_words():
    why = explain("我买了一个衬衫。", Edit(4, 5, "件"), locale="en")
    assert (why.kind, why.title, why.rule) == ("measure-word", "Measure word", "measure-word.noun")
    assert why.reason == "Each noun has its own measure words. 衬衫 is counted here with 件, not 个."
    assert [(word.text, word.reading) for word in why.before + why.after] == [("个", "gè"), ("件", "jiàn")]
    assert "clothes" in why.after[0].gloss


def test_one_wrong_character_is_widened_to_its_word():
    why = explain("我今天很高行", Edit(5, 6, "兴"), locale="en")
    assert why.before == (Word("高行", "gāo xíng", ""),)
    assert (why.after[0].text, why.after[0].reading) == ("高兴", "gāo xìng")
    assert why.after[0].gloss.startswith("happy")


def test_words_keep_the_writers_script_and_lose_the_spaces():
    why = explain("我 買了 一 個 襯衫 👔", Edit(7, 8, "件"), locale="zh-Hant", readings="zhuyin")
    assert "「襯衫」要用「件」，不用「個」" in why.reason
    assert (why.before[0].text, why.after[0].reading) == ("個", "ㄐㄧㄢˋ")


def test_an_edit_far_into_a_long_text_is_explained_like_any_other():
    opening = "今天天气很好。" * 2000
    assert kind_of(opening + "他跑的很快。", Edit(len(opening) + 2, len(opening) + 3, "得")) == "de"


def test_a_doubtful_fix_keeps_its_words_but_gets_no_rule():
    why = explain("我买了一个衬衫。", Edit(4, 5, "件"), locale="en", doubtful=True)
    assert why.rule is None
    assert why.reason.startswith("I am not sure")
    assert why.after[0].text == "件"


def test_with_no_rule_it_says_so():
    why = explain("我喜欢苹果。", Edit(3, 5, "音乐"), locale="en")
    assert (why.kind, why.rule) == ("word-choice", None)
    assert why.reason.startswith("I know no rule")


@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        (Edit(1, 1, "は"), "missing-word"),
        (Edit(1, 2, ""), "extra-word"),
        (Edit(1, 2, "は"), "word-choice"),
        (Edit(0, 2, "が私"), "misplaced-word"),
    ],
)
def test_a_language_with_no_rules_gets_the_bare_type(edit, kind):
    why = explain("私が学生です", edit, "other", locale="ja")
    assert (why.kind, why.rule, why.before, why.after) == (kind, None, (), ())


def test_titles_are_localised_and_survive_unknown_kinds_and_locales():
    assert [title_of("measure-word", locale) for locale in LOCALES] == ["Measure word", "量词", "量詞", "量詞"]
    assert title_of("measure-word", "fr") == "Measure word"
    assert title_of("from-another-version", "en") == title_of("any-kind", "en") == "Other"


def _slots_by_message(locale):
    slots = {}
    for path in message_files(locale):
        for message in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(message, ast.Junk), message.content
            for part in [message, *message.attributes] if isinstance(message, ast.Message) else []:
                elements = part.value.elements if part.value else []
                slots[message.id.name, part.id.name] = {
                    element.expression.id.name for element in elements if isinstance(element, ast.Placeable)
                }
    return slots


@pytest.mark.parametrize("locale", LOCALES[1:])
def test_every_locale_has_every_message_and_asks_for_no_other_slot(locale):
    english, other = _slots_by_message("en"), _slots_by_message(locale)
    assert other.keys() == english.keys()
    assert [name for name, slots in other.items() if not slots <= english[name] | {"old", "new"}] == []


_PIECES = st.lists(
    st.sampled_from([*"我他的得地了不没在是很把比个一二两看到学习們說后 ，。？、\n\u200b\u0301‹›/[{a3𠀀", "👨‍👩‍👧"]),
    max_size=8,
).map("".join)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(_PIECES, _PIECES, _PIECES, _PIECES, st.sampled_from(LOCALES), st.sampled_from(["pinyin", "zhuyin"]))
def test_any_edit_of_any_text_gets_an_answer(left, old, new, right, locale, readings):
    text, edit = left + old[:3] + right, Edit(len(left), len(left + old[:3]), new[:3])
    why = explain(text, edit, locale=locale, readings=readings)
    assert why.kind == kind_of(text, edit)
    assert why.title == title_of(why.kind, locale) != title_of("other-kind", locale)
    assert why.reason
