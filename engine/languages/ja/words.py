"""Words and readings, from Sudachi. It is reliable on correct text only, so no model depends on it."""

import threading
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from engine.languages.ja.kana import KANJI, hiragana

if TYPE_CHECKING:
    from sudachipy import Dictionary

_local = threading.local()
_CONTENT = frozenset(["名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞"])
_EVERYDAY = {"私": "わたし", "明日": "あした", "日本": "にほん"}
"""Sudachi gives these their formal readings."""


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


def tokens(text: str) -> list[Token]:
    if not hasattr(_local, "tokenizer"):  # One cannot be shared between threads.
        _local.tokenizer = _dictionary().tokenizer(mode="A")
    return [
        Token(word, m.begin(), *_tags(m.part_of_speech_id()), m.dictionary_form(), m.normalized_form(), sound)
        for m in _local.tokenizer.tokenize(text)
        if (word := m.surface())
        for sound in ["" if m.is_oov() else _sound(word, m.reading_form())]
    ]


@cache
def _tags(index: int) -> tuple[str, str, str, str, str]:
    tags = _dictionary().pos_of(index)
    assert tags is not None
    return tags[0], tags[1], tags[2], tags[4], tags[5]


@lru_cache(maxsize=1 << 16)
def _sound(word: str, listed: str) -> str:
    return _EVERYDAY.get(word) or hiragana(listed if KANJI.search(word) else word)


def reading(text: str) -> str:
    """In hiragana, but for the kanji that the dictionary lacks."""
    return "".join(token.reading or hiragana(token.text) for token in tokens(text))


@lru_cache(maxsize=1 << 16)
def readings(word: str) -> frozenset[str]:
    """Each way to read one word, in any of its forms. None, if the dictionary lacks it or has it only as a name."""
    entries = (m for m in _dictionary().lookup(word) if m.part_of_speech()[1] != "固有名詞")
    return frozenset(hiragana(entry.reading_form()) for entry in entries)
