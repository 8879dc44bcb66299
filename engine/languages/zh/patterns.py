"""Regular expressions over words rather than characters.

``(M|K) [Q → Q] A* (?<noun>N)`` reads: after a number or a demonstrative, one measure word becomes another, and a
noun follows. Brackets hold the words in question, in one part or in two. Chinese stands for that very word, a capital
for any word of that class (see ``words``), ``_`` for any word, and ``#`` for the edge of a clause. The rest is regex.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import regex

from engine.languages.zh.words import Token

_SYMBOL = regex.compile(r"[\p{Han}、]+|[A-Z_# ]")
_EDGE = Token("", 0, "Z")


def find(pattern: str, *parts: Sequence[Token]) -> dict[str, list[Token]] | None:
    """The words of each named group, or None. ``parts`` lie before, in (one or two), and after the brackets."""
    line, tokens = _encode(tuple(map(tuple, parts)))
    match = _compile(pattern).search(line)
    if match is None:
        return None
    spans = {name: match.span(name) for name, text in match.groupdict().items() if text}
    return {name: tokens[line.count("›", 0, start) : line.count("›", 0, end)] for name, (start, end) in spans.items()}


@lru_cache(maxsize=16)
def _encode(parts: tuple[tuple[Token, ...], ...]) -> tuple[str, list[Token]]:
    parts = ((_EDGE, *parts[0]), *parts[1:-1], (*parts[-1], _EDGE))
    left, *inside, right = ("".join(map(_spell, part)) for part in parts)
    return f"{left}⟦{'→'.join(inside)}⟧{right}", [token for part in parts for token in part]


def _spell(token: Token) -> str:
    return f"‹{token.text if token.text.isalpha() or token.text == '、' else ''}/{token.classes}›"


@cache
def _compile(pattern: str) -> regex.Pattern[str]:
    left, inside, right = (_SYMBOL.sub(_expand, part) for part in regex.split(r"[\[\]]", pattern))
    return regex.compile(f"⟦(?<={left}⟦){inside}⟧{right}")


def _expand(symbol: regex.Match[str]) -> str:
    match symbol[0].replace("#", "Z"):
        case " ":
            return ""
        case "_":
            return "(?:‹[^/‹]*/[A-Y]*›)"
        case letter if letter.isascii():
            return f"(?:‹[^/‹]*/[A-Z]*{letter}[A-Z]*›)"
        case word:
            return f"(?:‹{word}/[A-Z]*›)"
