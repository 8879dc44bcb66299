"""Words and readings, from Sudachi. It is reliable on correct text only, so no model depends on it."""

import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import regex

from engine.languages.ja.kana import KANJI, hiragana

if TYPE_CHECKING:
    from sudachipy import Dictionary

_SAMPLE = 120_000
_local = threading.local()
_CONTENT = frozenset(["名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞"])
_EVERYDAY = {"私": "わたし", "明日": "あした", "日本": "にほん"}
"""Sudachi gives these their formal readings."""

QUESTION_WORDS = frozenset(["何", "誰", "どこ", "どれ", "どちら", "どっち", "いつ"])
POINTING = {"この": "これ", "その": "それ", "あの": "あれ", "どの": "どれ"}
"""For each demonstrative that goes before a noun, the one that stands alone."""
PAST = regex.compile("昨日|きのう|先週|せんしゅう|先月|去年|きょねん|昨夜|昨晩|ゆうべ|おととい|さっき")
FUTURE = regex.compile("明日|あした|来週|らいしゅう|来月|来年|らいねん|あさって")


class Token(NamedTuple):
    """The shortest unit of UniDic, with its tags."""

    text: str
    start: int = 0
    pos: str = ""
    sub: str = ""
    detail: str = ""
    conjugation: str = ""
    form: str = ""
    lemma: str = ""
    """The dictionary form, as it is spelt here."""
    normal: str = ""
    """The dictionary form in its standard spelling."""
    reading: str = ""
    """In hiragana; empty if the dictionary lacks the word."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def content(self) -> bool:
        return self.pos in _CONTENT

    @property
    def nominal(self) -> bool:
        return self.pos in ("名詞", "代名詞") or self.sub == "名詞的"

    @property
    def verb(self) -> bool:
        """With the auxiliaries that conjugate as verbs do."""
        return self.pos == "動詞" or (self.pos == "助動詞" and self.lemma.endswith(("れる", "せる")))

    @property
    def adjective(self) -> bool:
        """An い-adjective, or an auxiliary that conjugates as one."""
        return self.conjugation in ("形容詞", "助動詞-ナイ", "助動詞-タイ")

    @property
    def final(self) -> bool:
        """In the form that ends a clause, or stands before a noun."""
        return self.form in ("終止形-一般", "連体形-一般")


EDGE = Token("", pos="補助記号")
"""Stands before the first word, and after the last."""


@cache
def _dictionary() -> "Dictionary":
    from sudachipy import Dictionary

    return Dictionary()


def tokens(text: str, whole: bool = False) -> list[Token]:
    """With ``whole``, compounds stay in one piece, and so are read as they sound together."""
    if not hasattr(_local, "tokenizer"):  # One cannot be shared between threads.
        _local.tokenizer = _dictionary().tokenizer()
    return [
        Token(word, m.begin(), *_tags(m.part_of_speech_id()), m.dictionary_form(), m.normalized_form(), sound)
        for m in _local.tokenizer.tokenize(text, "C" if whole else "A")
        if (word := m.surface())
        for sound in ["" if m.is_oov() else _sound(word, m.reading_form())]
    ]


@cache
def _tags(index: int) -> tuple[str, str, str, str, str]:
    tags = _dictionary().pos_of(index)
    assert tags is not None
    pos, sub, detail, _, conjugation, form = (tag.strip("*") for tag in tags)
    return pos, sub, detail, conjugation, form


@lru_cache(maxsize=1 << 16)
def _sound(word: str, listed: str) -> str:
    return _EVERYDAY.get(word) or hiragana(listed if KANJI.search(word) else word)


def sample(clean: Sequence[str]) -> Sequence[str]:
    """Enough of a large corpus to count its common words."""
    return clean[:: len(clean) // _SAMPLE + 1]


def reading(text: str) -> str:
    """In hiragana, but for the kanji that the dictionary lacks."""
    return "".join(token.reading or hiragana(token.text) for token in tokens(text, whole=True))


@lru_cache(maxsize=1 << 16)
def readings(word: str) -> frozenset[str]:
    """Each way to read one word, in any of its forms. None, if the dictionary lacks it or has it only as a name."""
    entries = (m for m in _dictionary().lookup(word) if m.part_of_speech()[1] != "固有名詞")
    return frozenset(hiragana(entry.reading_form()) for entry in entries)
