"""The tagger's reading of one window: where the errors are, and how likely each edit is."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.neural.filling import Filler
from engine.neural.graphs import Graphs
from engine.neural.inputs import MAX_FILL, MAX_REACH, PIVOT, Floats, Slot, Tag, Tags, Vocabulary, slot_inputs
from engine.text.edit import Edit, pivot


@dataclass(frozen=True, slots=True)
class Proposal:
    """An edit, with the log probabilities of its place and shape, and of its characters."""

    edit: Edit
    place: float
    fill: float

    @property
    def score(self) -> float:
        return self.place + self.fill


class Reading:
    """Arrays are indexed by character, and gap ``i`` is the one before character ``i``."""

    def __init__(self, text: str, graphs: Graphs, vocabulary: Vocabulary) -> None:
        self.text, self._graphs, self._vocabulary = text, graphs, vocabulary
        outputs = graphs.tag(np.array([vocabulary.sentence(text)]))
        count = len(Tags._fields)
        out: Tags[Floats] = Tags(*(output[0] for output in outputs[:count]))
        self._memory = outputs[count:]
        self.tags, self.gaps, self._lengths = out.tags[1:-1], out.gaps, out.lengths[1:-1]
        self._pointers = out.pointers[:, 1:-1, 1:-1]
        self.wrong: Floats = -np.expm1(self.tags[:, Tag.KEEP])
        """The chance that each character is part of an error."""
        self.missing: Floats = -np.expm1(self.gaps[:, 0])
        self._begins = np.exp(self.tags[:, : Tag.KEEP]).sum(1)

    def filler(self) -> Filler:
        return Filler(self._fill, self._vocabulary)

    def _fill(self, slots: Sequence[Slot]) -> Floats:
        inputs = slot_inputs(slots, len(self.text) + 2, self._vocabulary)
        answers: Floats = self._graphs.fill(*inputs, *self._memory)[0]
        return answers

    def errors(self, start: int, end: int) -> float:
        """How many errors to expect in this stretch."""
        return float(self._begins[start:end].sum() + self.missing[start : end + (end == len(self.text))].sum())

    def span(self, tag: Tag, start: int, end: int) -> float:
        return float(self.tags[start, tag] + self._pointers[tag, start, end - 1])

    def spans(self, tag: Tag, start: int, end: int) -> Floats:
        """``span`` for each first and last character in this stretch."""
        return self.tags[start:end, tag, None] + self._pointers[tag, start:end, start:end]

    def pivots(self, start: int, end: int) -> Floats:
        """For a move, where its second part begins: from ``start + 1`` on."""
        scores = self._pointers[PIVOT, start, start + 1 : end]
        normalised: Floats = scores - np.logaddexp.reduce(scores)
        return normalised

    def opening(self, start: int, end: int, length: int) -> float:
        """That ``length`` characters take the place of ``start:end``."""
        length = min(length, MAX_FILL + 1)
        if start == end:
            return float(self.gaps[start, length])
        return self.span(Tag.S, start, end) + float(self._lengths[start, min(end - start, MAX_REACH) - 1, length - 1])

    def proposals(self, edits: Sequence[Edit], filler: Filler) -> list[Proposal]:
        written = [edit for edit in edits if edit.kind(self.text) in "MS"]
        fills = dict(zip(written, filler.scores(written), strict=True))
        return [Proposal(edit, self._place(edit), fills.get(edit, 0.0)) for edit in edits]

    def _place(self, edit: Edit) -> float:
        start, end, kind = edit.start, edit.end, edit.kind(self.text)
        if kind == "R":
            return self.span(Tag.R, start, end)
        if kind == "W":
            cut = pivot(self.text[start:end], edit.replacement)
            pivots = self.pivots(start, end)
            return self.span(Tag.W, start, end) + float(pivots[cut - 1] if cut else pivots.min())
        return self.opening(start, end, len(edit.replacement))
