"""A word in brackets, or empty brackets: the place for which suggestions are wanted."""

import regex

from engine.text.protect import PROTECTED
from engine.text.segments import Span

MAX_WORD = 8
_BLANK = regex.compile(
    rf"[\[［【]\s*[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}ー]{{0,{MAX_WORD}}}\s*[\]］】]"
    rf"|(?:{PROTECTED.pattern})(*SKIP)(*FAIL)",
    PROTECTED.flags,
)


def find_blanks(text: str) -> list[Span]:
    """Each with its brackets. Those in code or links, or around other text, are not requests."""
    return [match.span() for match in _BLANK.finditer(text)]
