"""What the ranker knows of each proposed edit."""

import math
from collections.abc import Sequence

import kenlm
import numpy as np

from engine.languages.base import Language
from engine.neural.inputs import Floats
from engine.neural.reading import Proposal, Reading
from engine.smt.phrases import PhraseTable
from engine.text.edit import apply
from engine.text.segments import Span

KINDS = "MRSW"
"""The first columns say which of these an edit is."""
_NGRAM_REACH = 4
_LONGEST_WORD = 4
_LEAST = -12.0


def _log(chance: float) -> float:
    return max(_LEAST, math.log(chance + 1e-9))


class Features:
    def __init__(self, language: Language, table: PhraseTable, ngrams: kenlm.Model) -> None:
        self._language, self._table, self._ngrams = language, table, ngrams

    def rows(self, reading: Reading, segment: Span, proposals: Sequence[Proposal]) -> Floats:
        """One for each proposal; they come likeliest first. The columns are part of the model format."""
        text = reading.text
        here, everywhere = reading.errors(*segment), reading.errors(0, len(text))
        setting = [_log(here), _log((everywhere - here + 0.01) / (len(text) - segment[1] + segment[0] + 5))]
        setting += [math.log(len(text)), math.log(segment[1] - segment[0])]
        wrong, missing = reading.wrong.tolist(), reading.missing.tolist()
        chances = [math.exp(proposal.score) for proposal in proposals]
        rows = []
        for index, proposal in enumerate(proposals):
            edit = proposal.edit
            start, end, kind = edit.start, edit.end, edit.kind(text)
            before, after = text[start:end], edit.replacement
            rivals = [
                c
                for c, other in zip(chances, proposals, strict=True)
                if other is not proposal and other.edit.touches(edit)
            ]
            row: list[float] = [kind == name for name in KINDS]
            row += [math.log1p(len(before)), math.log1p(len(after)), len(before) == len(after)]
            row += [start == segment[0], end >= segment[1] - 1]

            row += [max(_LEAST, part) for part in (proposal.score, proposal.place, proposal.fill)]
            row += [chances[index], _log(max(rivals, default=0) + 1e-3), sum(rivals), math.log1p(index)]
            own = wrong[start:end] or [missing[start]]
            row += [_log(max(own)), _log(min(own)), *setting]

            sides = (text, start, end), (apply(text, [edit]), start, start + len(after))
            old, new = (self.fluency(*side) for side in sides)
            row += [new - old, old / (len(before) + _NGRAM_REACH), new / (len(after) + _NGRAM_REACH)]

            for made, seen in self._table.counts(text, edit):
                row += [math.log1p(made), math.log1p(seen), math.log((made + 0.02) / (seen + 2))]

            alike = [self._language.likeness(a, b) for a, b in zip(before, after, strict=False) if a != b]
            row += map(min, zip(*alike, strict=True)) if kind == "S" and len(before) == len(after) else (0, 0)
            row += [self._language.interchangeable(before, after), self._language.changes_claim(text, edit)]

            row += [value for side in sides for value in self._words(*side)]
            rows.append(row)
        return np.array(rows, np.float32)

    def _words(self, text: str, start: int, end: int) -> tuple[bool, bool, bool]:
        """Whether a word reaches over an end of this stretch, whether a long one does, and whether it is one itself."""
        spanning = [
            last - first
            for at in {start, end}
            for first in range(max(0, at - _LONGEST_WORD + 1), at)
            for last in range(at + 1, min(len(text), first + _LONGEST_WORD) + 1)
            if self._language.is_word(text[first:last])
        ]
        return bool(spanning), max(spanning, default=0) > 2, end - start > 1 and self._language.is_word(text[start:end])

    def fluency(self, text: str, start: int, end: int) -> float:
        """The n-gram model's log probability of this stretch, and of what it bears on after it."""
        first, last = max(0, start - _NGRAM_REACH), end + _NGRAM_REACH
        whole: float = self._ngrams.score(" ".join(text[first:last]), bos=first == 0, eos=False)
        lead: float = self._ngrams.score(" ".join(text[first:start]), bos=first == 0, eos=False)
        return whole - lead
