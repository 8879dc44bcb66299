"""An edit of characters, seen as a change of whole words. Words are read from the corrected side."""

from dataclasses import dataclass
from functools import lru_cache

from engine.languages.ja.words import EDGE, Token, tokens
from engine.text.edit import Edit, apply

_parsed = lru_cache(maxsize=256)(tokens)


@dataclass(frozen=True, slots=True)
class Change:
    text: str
    edit: Edit
    corrected: str
    left: list[Token]
    words: list[Token]
    """Those that the edit writes or cuts into. None, if it removes text between two."""
    right: list[Token]

    @classmethod
    def of(cls, text: str, edit: Edit) -> "Change":
        corrected, start, end = apply(text, [edit]), edit.start, edit.start + len(edit.replacement)
        parsed = tokens(corrected)
        left, right = [t for t in parsed if t.end <= start], [t for t in parsed if t.start >= end]
        return cls(text, edit, corrected, left, parsed[len(left) : len(parsed) - len(right)], right)

    @property
    def removed(self) -> str:
        return self.text[self.edit.start : self.edit.end]

    @property
    def before(self) -> Token:
        return self.left[-1] if self.left else EDGE

    @property
    def after(self) -> Token:
        return self.right[0] if self.right else EDGE

    @property
    def head(self) -> Token:
        """The word whose ending changes: the first that is touched, or the one before if that is only an ending."""
        return self.words[0] if self.words and self.words[0].content else self.before

    @property
    def new(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def old(self) -> str:
        """What the writer had in place of ``words``."""
        return self.was(self.words[0], self.words[-1]) if self.words else self.removed

    def next_to(self, word: Token) -> Token:
        return next((each for each in [*self.words, *self.right] if each.start == word.end), EDGE)

    def was(self, first: Token, last: Token) -> str:
        """What the writer had in place of these words of the corrected text, which take in the edit."""
        growth = len(self.corrected) - len(self.text)
        return self.text[min(first.start, self.edit.start) : max(last.end - growth, self.edit.end)]

    @property
    def original(self) -> list[Token]:
        """The writer's own words. Around an error they may be nonsense."""
        return _parsed(self.text)
