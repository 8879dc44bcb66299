"""An edit of characters, seen as a change of whole words."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import regex

from engine.languages.zh.script import simplify
from engine.languages.zh.words import Token, is_function_word, tokenise
from engine.text.edit import Edit, apply
from engine.text.view import View

_CONTEXT = 40
_INNER = regex.compile(r"\w(?:.*\w)?", regex.DOTALL)


@dataclass(frozen=True, slots=True)
class Side:
    """The text near an edit, before it or after it. ``start:end`` is what changes."""

    written: str
    tokens: tuple[Token, ...]
    start: int
    end: int

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Side":
        view = View.of(text)
        tokens = tuple(tokenise(simplify(view.text)))
        return cls(view.text, tokens, bisect_left(view.starts, start), bisect_left(view.starts, end))

    def trimmed(self) -> "Side":
        """Without the punctuation at either end of what changes."""
        inner = _INNER.search(self.written, self.start, self.end)
        return Side(self.written, self.tokens, *(inner.span() if inner else (self.start, self.start)))

    @property
    def words(self) -> tuple[Token, ...]:
        return self.between(self.start, self.end)

    @property
    def left(self) -> tuple[Token, ...]:
        return self.between(0, self.start)

    @property
    def right(self) -> tuple[Token, ...]:
        return self.between(self.end, len(self.written))

    @property
    def text(self) -> str:
        """What changes, in Simplified."""
        return "".join(token.text for token in self.tokens)[self.start : self.end]

    @property
    def shown(self) -> str:
        """What changes, in the writer's script."""
        return self.written[self.start : self.end]

    def between(self, start: int, end: int) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if start <= token.start and token.end <= end)

    def show(self, tokens: Sequence[Token]) -> str:
        return self.written[tokens[0].start : tokens[-1].end]

    def breaks_at(self, offset: int) -> bool:
        return not any(token.start < offset < token.end for token in self.tokens)

    def is_whole(self) -> bool:
        return self.breaks_at(self.start) and self.breaks_at(self.end)

    def widened(self, left: int, right: int) -> "Side":
        return Side(self.written, self.tokens, self.start - left, self.end + right)


@dataclass(frozen=True, slots=True)
class Change:
    old: Side
    new: Side

    @property
    def setting(self) -> Side:
        """The side whose context is read: the corrected one, unless words were only removed."""
        return self.new if self.new.text else self.old

    @property
    def is_move(self) -> bool:
        return self.old.text != self.new.text and sorted(self.old.text) == sorted(self.new.text)

    @property
    def is_misspelling(self) -> bool:
        """Whether one word takes the place of as many loose characters."""
        loose = [token for token in self.old.words if len(token.text) == 1 and not is_function_word(token.text)]
        return len(self.new.words) == 1 and len(loose) == len(self.old.text) == len(self.new.text) > 1

    @property
    def slots(self) -> dict[str, str]:
        return {"old": self.old.shown, "new": self.new.shown}


def change_of(text: str, edit: Edit) -> Change:
    """Widened until both sides are whole words, unless whole words are only added, removed or moved."""
    first = max(0, edit.start - _CONTEXT)
    text, edit = text[first : edit.end + _CONTEXT], edit.shifted(-first)
    old = Side.of(text, edit.start, edit.end)
    new = Side.of(apply(text, [edit]), edit.start, edit.start + len(edit.replacement))
    change = Change(old.trimmed(), new.trimmed())
    if (change.is_move or not change.old.text or not change.new.text) and change.setting.is_whole():
        return change
    left = next(n for n in count() if old.breaks_at(old.start - n) and new.breaks_at(new.start - n))
    right = next(n for n in count() if old.breaks_at(old.end + n) and new.breaks_at(new.end + n))
    return Change(old.widened(left, right).trimmed(), new.widened(left, right).trimmed())
