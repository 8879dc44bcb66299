"""Which language each sentence is in. In doubt it is in none, and so is not corrected."""

from collections.abc import Sequence

import regex

from engine.languages.ja.kana import is_common
from engine.languages.zh.script import simplify
from engine.text.protect import WORD

OTHER = "other"

_HAN = regex.compile(r"\p{Han}")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_CHINESE_GRAMMAR = regex.compile(
    r"[你您她很這这們们嗎吗呢吧啊]|我(?![慢々])|是(?!非)|他(?![人社])|(?<![終完修魅])了(?![解承])|(?<!目)的\p{Han}"
)
_JAPANESE_GRAMMAR = regex.compile("々|^[私僕俺]の|の.*の")
_LONGEST_LABEL = 6
"""Japanese in kanji alone is a label or a set phrase, and so is short."""


def _fits(chars: str, *encodings: str) -> bool:
    """Whether each character is in one of these national character sets."""
    return all(any(char.encode(name, "ignore") for name in encodings) for char in chars)


def _has_japanese_form(han: str) -> bool:
    """Big5 lacks some Traditional forms that are in use, such as 裏 and 爲, and GB 2312 lacks 〇."""
    return any(
        not _fits(char, "gb2312", "big5") and not _fits(simplify(char), "gb2312") for char in han if char != "〇"
    )


def detect(sentences: Sequence[str], assume: str | None = None, fallback: str = "zh") -> list[str]:
    """For the sentences of one message's view.

    One that could be in either language goes by ``assume`` and by the other sentences. It is in doubt if they
    disagree, and takes the ``fallback`` if they say nothing.
    """
    own = [_evident(sentence, assume) for sentence in sentences]
    around = {code for code in own if code not in (None, OTHER)}
    votes = {assume} if assume and len(around) > 1 else around | {assume} - {None}
    agreed = votes.pop() if len(votes) == 1 else OTHER if votes else None
    return [
        code or agreed or (OTHER if "の" in sentence and fallback != "ja" else fallback)
        for sentence, code in zip(sentences, own, strict=True)
    ]


def _evident(sentence: str, assume: str | None) -> str | None:
    """What the sentence itself shows; None if it could be either."""
    han, kana = "".join(_HAN.findall(sentence)), _KANA.findall(sentence)
    if not (han or kana) or (assume is None and len(han) + len(kana) < sentence.count(WORD)):
        return OTHER
    if set(kana) - {"の"}:  # Chinese chat borrows の for 的.
        return "ja"
    if not han:
        return OTHER
    if _CHINESE_GRAMMAR.search(sentence) or not _fits(han, "shift_jis"):
        return "zh"
    if _JAPANESE_GRAMMAR.search(sentence) or _has_japanese_form(han):
        return None if assume == "zh" else "ja"
    unlike_japanese = not all(map(is_common, han)) or (len(han) > _LONGEST_LABEL and not kana)
    return "zh" if unlike_japanese and assume != "ja" else None
