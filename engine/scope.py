"""Which edits may be made in a window: never to protected text, names or punctuation, nor what the language forbids."""

from collections.abc import Container
from dataclasses import dataclass

from engine.languages.base import Language
from engine.text.edit import Edit, pivot
from engine.text.protect import NUMBER, WORD
from engine.text.segments import Span


@dataclass(frozen=True, slots=True)
class Scope:
    """For each character: whether it may be changed, and whether it may be moved; for each gap,
    whether it may be cut.
    """

    text: str
    changeable: list[bool]
    movable: list[bool]
    cuttable: list[bool]
    language: Language

    @classmethod
    def of(cls, text: str, language: Language, vocabulary: Container[str]) -> "Scope":
        # A character that the model has never seen is no evidence of an error.
        changeable = [language.editable(char) and char in vocabulary for char in text]
        movable = [language.editable(char) or char in (WORD, NUMBER) for char in text]
        cuttable = [True] * (len(text) + 1)
        for start, end in language.names(text):
            changeable[start:end] = [False] * (end - start)
            cuttable[start + 1 : end] = [False] * (end - start - 1)
        return cls(text, changeable, movable, cuttable, language)

    def may_replace(self, start: int, end: int, segment: Span) -> bool:
        """An insertion must touch a word of its own segment, and one between two belongs to the later."""
        if start < end:
            return all(self.changeable[start:end])
        if start == segment[1] < len(self.text):
            return False
        return self.cuttable[start] and any(self.movable[max(start - 1, segment[0]) : min(start + 1, segment[1])])

    def allows(self, edit: Edit, segment: Span) -> bool:
        return self.fits(edit, segment) and self.language.permits(self.text, edit)

    def fits(self, edit: Edit, segment: Span) -> bool:
        """Whether it keeps to the characters that may be changed, whatever it does to the meaning."""
        start, end = edit.start, edit.end
        if edit.kind(self.text) != "W":
            emptied = not edit.replacement and end - start == sum(self.movable[segment[0] : segment[1]])
            return not emptied and self.may_replace(start, end, segment)
        cut = pivot(self.text[start:end], edit.replacement)
        if cut is None or not all(self.movable[start:end]):
            return False
        # Two protected spans that come to touch would read as one.
        moved = self.text[start - 1 : start] + edit.replacement + self.text[end : end + 1]
        joins = (at + (start > 0) for at in (0, end - start - cut, end - start))
        fused = any(0 < at < len(moved) and {moved[at - 1], moved[at]} <= {WORD, NUMBER} for at in joins)
        return not fused and all(self.cuttable[at] for at in (start, start + cut, end))
