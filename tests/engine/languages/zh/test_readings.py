import pytest

from engine.languages.zh.readings import describe
from engine.languages.zh.script import simplify
from engine.languages.zh.words import tokenise


def read(marked, readings="pinyin"):
    left, written, right = marked.split("|")
    tokens = tokenise(simplify(left + written + right))
    (word,) = (token for token in tokens if (token.start, len(token.text)) == (len(left), len(written)))
    return describe(tokens, word, written, readings)


@pytest.mark.parametrize(
    ("marked", "reading", "meaning"),
    [
        ("他跑|得|很快", "de", "particle"),
        ("我|得|走了", "děi", "must"),
        ("他|得|了第一名", "dé", "obtain"),
        ("他高兴|地|笑了", "de", "-ly"),
        ("我有三|只|猫", "zhī", "classifier"),
        ("我|只|喝茶", "zhǐ", "only"),
        ("我有三|隻|貓", "zhī", "classifier"),
        ("头发很|长|", "cháng", "long"),
        ("他|长|得很帅", "zhǎng", "chief"),
        ("他|还|没来", "hái", "still"),
        ("他看|著|我", "zhe", "aspect"),
        ("我买|东西|", "dōng xi", "thing"),
        ("我的|女儿|", "nǚ ér", "daughter"),
        ("多吃|一点儿|", "yī diǎnr", "a bit"),
        ("这本|书|", "shū", "book"),
        ("一碗|麵|", "miàn", "noodles"),
        ("吃饭|后|休息", "hòu", "after"),
    ],
)
def test_reading_and_gloss_follow_the_context(marked, reading, meaning):
    word = read(marked)
    assert word.reading == reading
    assert meaning in word.gloss


def test_zhuyin_puts_the_neutral_tone_first_and_follows_taiwan():
    assert read("我的|東西|", "zhuyin").reading == "ㄉㄨㄥ ˙ㄒㄧ"
    assert read("這是|垃圾|", "zhuyin").reading == "ㄌㄜˋ ㄙㄜˋ"
    assert read("這是|垃圾|").reading == "lā jī"
