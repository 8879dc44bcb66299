from types import SimpleNamespace

import pytest
import rjieba

from engine.corpus.pairs import Pair
from engine.languages.zh import Chinese
from engine.parsing.parser import Word
from engine.text.edit import apply
from engine.wue.dataset import balanced, items_of, sentences_of

PARSER = SimpleNamespace(
    words=lambda texts: [rjieba.cut(text, False) for text in texts],
    parse=lambda sentences: [[Word(word, "NN", "NOUN") for word in words] for words in sentences],
)


def items(*pairs):
    return items_of(sentences_of([Pair(*pair) for pair in pairs], Chinese(), PARSER), Chinese(), PARSER)


def test_a_sentence_gives_one_copy_for_each_wrong_word_and_its_untouched_clauses():
    right = "我们都有这个权利，这是法律规定的，所以要解决问题。"
    correct, usage, morphological = items(("我们有这个权力，这是法律规定的，所以要决解问题。", right))
    assert ("".join(correct.clause.words), correct.fix) == ("这是法律规定的", None)
    assert (usage.sentence, usage.kind) == (right.replace("权利", "权力"), "usage")
    assert (usage.case.wrong, usage.case.answer) == ("权力", "权利")
    assert (morphological.sentence, morphological.kind) == (right.replace("解决", "决解"), "morphological")
    assert morphological.case is None
    assert apply(morphological.sentence, [morphological.fix]) == right


@pytest.mark.parametrize("wrong", ["我很喜欢看了电影。", "我喜欢看电影。", "我很喜欢电影看。", "了我很喜欢看电影。"])
def test_redundant_missing_and_misplaced_words_make_no_item(wrong):
    assert items((wrong, "我很喜欢看电影。")) == []


def test_a_repeated_sentence_belongs_to_one_unit():
    found = items(("今天下雨了。我在家。",) * 2, ("今天下雨了。他在学校。",) * 2)
    assert [item.sentence for item in found] == ["今天下雨了。", "我在家。", "他在学校。"]
    assert found[0].unit == found[1].unit != found[2].unit


def test_short_clauses_and_those_with_digits_or_letters_are_not_usable():
    found = items(("你好，我想买 3 本新的书，我想看 NBA 的比赛，我想买新的书。",) * 2)
    assert [item.usable for item in found] == [False, False, False, True]


def test_a_balanced_sample_has_as_many_of_each_class():
    found = items(("你好，谢谢，他有这个权力。", "你好，谢谢，他有这个权利。"))
    assert [bool(item.fix) for item in balanced(found, 0)] == [False, True]
