"""The slides' baseline: the same table, n-grams and decoder, over words.

Each word is given a code point of its own, so that a sentence of words is a string like any other.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

import kenlm

from engine.languages.base import Language
from engine.smt.fluency import Fluency
from engine.smt.lattice import Builder, Lattice, Proposer
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit
from engine.text.segments import Span

_UNASSIGNED = 0x40000


class Words:
    def __init__(self, split: Callable[[str], Iterable[str]]) -> None:
        self._split = split
        self._codes: dict[str, str] = {}
        self._words: dict[str, str] = {}

    def coded(self, text: str) -> str:
        """A word of one character stands for itself."""
        return "".join(word if len(word) == 1 else self._code(word) for word in self._split(text) if word)

    def _code(self, word: str) -> str:
        code = self._codes.setdefault(word, chr(_UNASSIGNED + len(self._codes)))
        self._words[code] = word
        return code

    def spelt(self, coded: str) -> str:
        return "".join(self._words.get(code, code) for code in coded)


class WordProposer(Proposer):
    """It takes and gives characters, so tuning and the pipeline are the same as for the character models."""

    def __init__(self, language: Language, table: PhraseTable, ngrams: kenlm.Model, words: Words) -> None:
        super().__init__(language, table, ngrams)
        self._words = words

    def builders(self, text: str, segments: Sequence[Span]) -> list[Builder]:
        coded = self._words.coded(text)
        fluency, offsets = Fluency(self.ngrams, coded), [0, *accumulate(len(self._words.spelt(code)) for code in coded)]

        def spelt(edit: Edit) -> Edit:
            return Edit(offsets[edit.start], offsets[edit.end], self._words.spelt(edit.replacement))

        def build(inner: Builder, allows: Callable[[Edit], bool] | None) -> Lattice:
            found = inner((lambda edit: allows(spelt(edit))) if allows else None)
            return replace(found, edits=[spelt(edit) for edit in found.edits])

        inside = ((bisect_left(offsets, start), bisect_right(offsets, end) - 1) for start, end in segments)
        return [partial(build, self.builder(fluency, span)) for span in inside]

    def likeness(self, before: str, after: str) -> tuple[float, float]:
        return super().likeness(self._words.spelt(before), self._words.spelt(after))
