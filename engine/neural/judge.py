"""A second opinion from the base model, which has read far more correct text than the tagger."""

from collections.abc import Sequence

import numpy as np

from engine.neural.filling import Filler
from engine.neural.graphs import Graphs
from engine.neural.inputs import MASK, PADDING, Floats, Slot, Vocabulary
from engine.text.edit import Edit, apply

_CONTEXT = 6
_FILL_CONTEXT = 20
VERDICT_SIZE = 6


class Judge:
    def __init__(self, graphs: Graphs, vocabulary: Vocabulary) -> None:
        self._run, self._vocabulary = graphs.judge, vocabulary

    def _predict(self, rows: Sequence[str], asked: Sequence[tuple[int, int]]) -> Floats:
        """Log probabilities at each (row, character)."""
        ids = np.full((len(rows), max(map(len, rows)) + 2), PADDING)
        for line, row in zip(ids, rows, strict=True):
            line[: len(row) + 2] = self._vocabulary.sentence(row)
        answers: Floats = self._run(ids, np.array([row * ids.shape[1] + at + 1 for row, at in asked]))[0]
        return answers

    def filler(self, text: str) -> Filler:
        """Fills from the context alone, blind to what it replaces."""

        def predict(slots: Sequence[Slot]) -> Floats:
            heads = [text[: slot.start][-_FILL_CONTEXT:] + slot.prefix for slot in slots]
            rows = [
                head + MASK * (slot.length - len(slot.prefix)) + text[slot.end :][:_FILL_CONTEXT]
                for head, slot in zip(heads, slots, strict=True)
            ]
            return self._predict(rows, list(enumerate(map(len, heads))))

        return Filler(predict, self._vocabulary)

    def verdicts(self, text: str, edits: Sequence[Edit]) -> Floats:
        """For each edit, before it and after it: how well the model predicts the character to its
        left, the one to its right, and its own characters.
        """
        rows: dict[str, int] = {}
        asked, letters, cells = [], [], []
        for index, edit in enumerate(edits):
            start, end = max(0, edit.start - _CONTEXT), edit.end + _CONTEXT
            first = edit.start - start
            for side, (row, size) in enumerate(
                ((text[start:end], edit.end - edit.start), (apply(text, [edit], start, end), len(edit.replacement)))
            ):
                for part, (a, b) in enumerate(
                    ((first - 1, first), (first + size, first + size + 1), (first, first + size))
                ):
                    places = [at for at in range(max(a, 0), min(b, len(row))) if row[at] in self._vocabulary.letter]
                    if not places or (part == 2 and edit.kind(text) == "W"):
                        continue
                    masked = rows.setdefault(row[:a] + MASK * (b - a) + row[b:], len(rows))
                    asked += [(masked, at) for at in places]
                    letters += [self._vocabulary.letter[row[at]] for at in places]
                    cells += [index * VERDICT_SIZE + 3 * side + part] * len(places)
        verdicts = np.zeros(len(edits) * VERDICT_SIZE, np.float32)
        if asked:
            np.add.at(verdicts, cells, self._predict(list(rows), asked)[range(len(asked)), letters])
        return verdicts.reshape(len(edits), VERDICT_SIZE)
