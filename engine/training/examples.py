"""Corpus items as model-sized examples, cut and folded exactly as users' text is."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from engine.corpus.pairs import Pair
from engine.languages.base import Language
from engine.text.align import align
from engine.text.edit import Edit, Mark, apply
from engine.text.segments import Span, sentences, windows
from engine.text.view import View

_HELD_OUT_ONE_IN = 14
_REWRITTEN = 0.6
_COMMENT = 7


@dataclass(frozen=True, slots=True)
class Example:
    """One window, with its known ``edits`` or, from a corpus without fixes, its ``marks``.

    Nothing is taught about the ``unsure`` spans: margins, and changes that the engine never makes.
    """

    text: str
    edits: tuple[Edit, ...] = ()
    marks: tuple[Mark, ...] = ()
    unsure: tuple[Span, ...] = ()
    keep_weight: float = 1.0
    """How far to trust that the unmarked characters are right."""

    @property
    def errors(self) -> tuple[Edit | Mark, ...]:
        return *self.edits, *self.marks

    @property
    def clean(self) -> bool:
        return not self.errors

    @property
    def held_out(self) -> bool:
        """Kept from the tagger and the tables, so that the ranker learns from honest output.

        It goes by the text, because corpora overlap.
        """
        return zlib.crc32(self.text.encode()) % _HELD_OUT_ONE_IN == 0

    @property
    def corrected(self) -> str:
        return apply(self.text, self.edits)

    def varied(self, change: Edit | None) -> "Example":
        """With a harmless change to the text, unless that would disturb a label."""
        if change is None:
            return self
        if any(e.start < change.end and change.start < e.end for e in self.errors):
            return self
        text = apply(self.text, [change])
        growth = len(text) - len(self.text)

        def moved(at: int) -> int:
            return at + growth if at >= change.end else min(at, change.start)

        return Example(
            text,
            tuple(Edit(moved(e.start), moved(e.end), e.replacement) for e in self.edits),
            tuple(Mark(moved(m.start), moved(m.end), m.type) for m in self.marks),
            tuple((moved(a), moved(b)) for a, b in self.unsure if moved(a) < moved(b) or a == b),
            self.keep_weight,
        )


def examples_of(pair: Pair, language: Language, keep_weight: float = 1.0) -> Iterator[Example]:
    view = View.of(pair.source)
    text = language.fold(view.text)
    edits: list[Edit] = []
    unsure: list[Span] = []
    if pair.target is not None and pair.target != pair.source:
        changes = align(text, language.fold(View.of(pair.target).text))
        if _is_rewrite(text, changes):
            return
        edits, unsure = _sort_changes(text, changes, language)
    marks = []
    for mark in pair.marks:
        start = bisect_right(view.ends, mark.start)
        end = start if mark.type == "M" else bisect_left(view.starts, mark.end)
        if mark.type in "MW" or (start < end and language.editable(text[start:end])):
            marks.append(Mark(start, end, mark.type))
        else:
            unsure.append((start, end))

    for sentence in sentences(text):
        for window in windows(text, sentence):
            at, size = window.start, window.end - window.start
            first, last = window.segments[0][0], window.segments[-1][1]
            margins = [span for span in ((at, first), (last, window.end)) if span[0] < span[1]]
            # An insertion between two sentences belongs to the later one.
            reach = last + (last == len(text))
            own_edits = [e for e in edits if first <= e.start < reach and e.end <= last]
            own_marks = [m for m in marks if first <= m.start < reach and m.end <= last]
            straddling = [(e.start, e.end) for e in edits if e not in own_edits]
            straddling += [(m.start, m.end) for m in marks if m not in own_marks]
            yield Example(
                text[at : window.end],
                tuple(edit.shifted(-at) for edit in own_edits),
                tuple(Mark(m.start - at, m.end - at, m.type) for m in own_marks),
                tuple(
                    (max(start - at, 0), min(end - at, size))
                    for start, end in unsure + straddling + margins
                    if start < window.end and end > at
                ),
                keep_weight,
            )


def made_example(wrong: str, right: str) -> Example:
    """From two forms of one window's text."""
    return Example(wrong, tuple(align(wrong, right)) if wrong != right else ())


def _is_rewrite(text: str, changes: list[Edit]) -> bool:
    """A new sentence, or one with a comment appended, which teaches nothing about errors."""
    size = sum(max(e.end - e.start, len(e.replacement)) for e in changes if e.kind(text) != "W")
    appended = any(e.end >= len(text) - 1 and len(e.replacement) >= _COMMENT for e in changes)
    return appended or size > max(3, _REWRITTEN * len(text))


def _sort_changes(text: str, changes: list[Edit], language: Language) -> tuple[list[Edit], list[Span]]:
    """The changes that the engine could make, and where the others are. Punctuation is dropped."""
    edits, unsure = [], []
    for edit in changes:
        before = text[edit.start : edit.end]
        after = "".join(filter(language.editable, edit.replacement))
        if edit.kind(text) == "W":
            edits.append(edit)
        elif language.editable(before) and (after or (before and not edit.replacement)):
            edits.append(Edit(edit.start, edit.end, after))
        elif after or any(map(language.editable, before)):
            unsure.append((edit.start, edit.end))
    return edits, unsure
