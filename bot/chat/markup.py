"""Users' text as Telegram HTML that fits. Telegram measures text in UTF-16 units; the product, in code points."""

from collections.abc import Iterable, Sequence
from html import escape

from bot import presentation
from engine import Edit
from engine.text.align import align

Piece = tuple[str, str]
"""A stretch of text, and the tags around it: some of b, i, s and u."""

MAX_TAGS = 80
"""Telegram drops the formatting after a message's hundredth entity."""
_LEAST_CONTEXT = 6
_TAGS = {"kept": "", "removed": "s", "added": "b"}


def size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def head(text: str, units: int) -> str:
    """As much of the text as the first ``units`` UTF-16 units hold whole."""
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore")


def clip(text: str, units: int) -> str:
    return text if size(text) <= units else head(text, units - 1) + "…"


def plain(text: str, units: int) -> str:
    return escape(clip(text, units), quote=False)


def changes(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> list[Piece]:
    """``text[start:end]``, with removed text struck through and new text bold."""
    return [(piece, _TAGS[role]) for role, piece in presentation.changes(text, edits, start, end)]


def fits(pieces: Sequence[Piece], units: int, tags: int = MAX_TAGS) -> bool:
    return sum(size(text) for text, _ in pieces) <= units and sum(len(style) for text, style in pieces if text) <= tags


def render(pieces: Sequence[Piece], units: int, tags: int = MAX_TAGS) -> str:
    """Every cut shows as "…": first the middles of long stretches go, and then the end."""
    shown, keep = list(pieces), units
    while sum(size(text) for text, _ in shown) > units and keep > _LEAST_CONTEXT:
        keep = keep * 2 // 3
        shown = [(text if len(text) <= 2 * keep else f"{text[:keep]}…{text[-keep:]}", style) for text, style in pieces]
    while not fits(shown, units, tags):
        shown = [*shown[: len(shown) * 7 // 8 - 1], ("…", "")]
    return "".join(_wrap(escape(text, quote=False), style) for text, style in shown if text)


def _wrap(html: str, tags: str) -> str:
    return f"<{tags[0]}>{_wrap(html, tags[1:])}</{tags[0]}>" if tags else html


def difference(source: str, target: str, units: int, tags: int = 10) -> str:
    return render(changes(source, align(source, target)), units, tags)
