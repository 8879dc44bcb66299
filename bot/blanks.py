"""Which brackets in a message ask for words. The bot and the page both go by this."""

from collections.abc import Sequence

import regex

from engine import Corrector, Edit, Suggestions
from engine.text.blanks import find_blanks
from engine.text.edit import apply
from engine.text.segments import Span

MAX_BLANKS = 3
CJK = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_WORDLESS = regex.compile(r"[^\p{L}\p{N}]?")


def is_request(text: str, blank: Span) -> bool:
    """Not so a 【title】 that opens a line, nor an [emoticon] that stands apart from any words."""
    start, end = blank
    before, after = text[:start].rstrip(" ")[-1:], text[end:].lstrip(" ")[:1]
    if not inside(text, blank):
        return True
    title = text[start] == "【" and before in ("", "\n")
    return not title and not (_WORDLESS.fullmatch(before) and _WORDLESS.fullmatch(after))


def are_alone(text: str, blanks: Sequence[Span]) -> bool:
    """Whether there are brackets, and no sentence around them."""
    return bool(blanks) and not CJK.search(apply(text, (Edit(*blank, "") for blank in blanks)))


def inside(text: str, blank: Span) -> str:
    return text[blank[0] + 1 : blank[1] - 1].strip()


def suggest_for(corrector: Corrector, text: str, blank: Span, language: str, script: str | None = None) -> Suggestions:
    """Words for one of the text's blanks. The engine reads the others without their brackets."""
    others = (Edit(*other, inside(text, other)) for other in find_blanks(text) if other != blank)
    found = corrector.suggest(apply(text, others), language=language, script=script)
    return Suggestions(text, found.language, *blank, found.suggestions)
