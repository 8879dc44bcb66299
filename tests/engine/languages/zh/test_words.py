import pytest

from engine.languages.zh.patterns import find
from engine.languages.zh.words import classes_of, tokenise


@pytest.mark.parametrize(
    "words", ["我 看 过 三 本 书", "我 把 门 关上 了", "我 不 了解 这 个 地方", "他们 都 会 说 a ， 3 个"]
)
def test_phrases_are_cut_into_words_and_words_are_kept_whole(words):
    assert [token.text for token in tokenise(words.replace(" ", ""))] == words.split()


@pytest.mark.parametrize(
    ("word", "letter"), [("穿", "V"), ("高兴", "A"), ("衬衫", "N"), ("星期三", "T"), ("二十三", "M")]
)
def test_classes(word, letter):
    assert letter in classes_of(word)


def test_a_pattern_matches_whole_words_around_its_brackets():
    tokens = tokenise("我买了一件衬衫。")
    parts = tokens[:4], tokens[4:5], tokens[5:]
    assert find("# R _* M [Q] (?<noun>N) #", *parts) == {"noun": [tokens[5]]}
    assert find("[件] 衬", *parts) is None
    assert find("V [Q]", *parts) is None
