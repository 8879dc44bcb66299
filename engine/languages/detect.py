"""Which language each sentence is in. In doubt it is not Chinese, and so is not corrected."""

from collections.abc import Sequence

import regex

from engine.text.protect import WORD

OTHER = "other"

_HAN = regex.compile(r"\p{Han}")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")


def _fits(chars: str, *encodings: str) -> bool:
    """Whether each character is in one of these national character sets."""
    return all(any(char.encode(name, "ignore") for name in encodings) for char in chars)


def detect(sentences: Sequence[str], assume: str | None = None) -> list[str]:
    """For the sentences of one message's view. ``assume`` settles those in Han characters alone."""
    japanese_nearby = any(set(_KANA.findall(sentence)) - {"の"} for sentence in sentences)
    return [_language(sentence, japanese_nearby, assume) for sentence in sentences]


def _language(sentence: str, japanese_nearby: bool, assume: str | None) -> str:
    han, kana = "".join(_HAN.findall(sentence)), set(_KANA.findall(sentence))
    if kana - {"の"}:  # Chinese chat borrows の for 的.
        return "ja"
    if not han or (assume is None and len(han) < sentence.count(WORD)):
        return OTHER
    if assume:
        return assume
    could_be_japanese = _fits(han, "shift_jis")
    return "ja" if could_be_japanese and (kana or japanese_nearby or not _fits(han, "gb2312", "big5")) else "zh"
