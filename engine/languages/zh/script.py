"""Simplified and Traditional characters."""

from functools import cache
from typing import Literal

from opencc import OpenCC

Script = Literal["simplified", "traditional"]

# Forms that are right in Taiwan or Hong Kong, and that OpenCC leaves as they are.
_REGIONAL = str.maketrans("妳牠祂", "你它他")
_BIG5_COMMON_END = b"\xc6\x7f"


@cache
def _converter(config: str) -> OpenCC:
    return OpenCC(config)


def _convert(config: str, text: str) -> str:
    """Convert in context, one character for one, so that offsets hold."""
    converted: str = _converter(config).convert(text)
    if len(converted) == len(text):
        return converted
    return "".join(_convert(config, char) for char in text) if len(text) > 1 else text


def simplify(text: str) -> str:
    """Text in either script, or both, as Simplified of the same length."""
    simple = _convert("t2s", text).translate(_REGIONAL).replace("甚么", "什么")
    if "著" not in simple:
        return simple
    # Only tw2s tells 看著 from 顯著, and only in Traditional text; it damages other characters.
    taiwan = _convert("tw2s", _convert("s2t", simple))
    return "".join(new if old == "著" else old for old, new in zip(simple, taiwan, strict=True))


@cache
def _leaning(char: str) -> int:
    """1 for a character that only Traditional text uses, -1 for Simplified, else 0."""
    if _convert("t2s", char) != char or char in "妳牠":
        return 1
    common_in_taiwan = b"" < char.encode("big5", "ignore") < _BIG5_COMMON_END
    return -1 if _convert("s2tw", char) != char and not common_in_taiwan else 0


def script_of(text: str) -> Script | None:
    """The script that most of the text is in; None if it reads the same in both."""
    leaning = sum(map(_leaning, text))
    if leaning == 0:
        return "traditional" if "著" in text and "着" in simplify(text) else None
    return "traditional" if leaning > 0 else "simplified"


def to_traditional(simple: str, like: str = "") -> str:
    """Taiwan's forms, or Hong Kong's if the writer's own text, ``like``, uses those."""
    if "着" in like or "裏" in like:
        return _convert("s2hk", simple)
    converted = _convert("s2tw", simple)
    return converted if "臺" in like else converted.replace("臺", "台")
