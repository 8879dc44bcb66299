"""What a batch of examples teaches the network."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from engine.neural.inputs import BLOCKED, MAX_FILL, MAX_REACH, PIVOT, Ints, Slot, Tag, Vocabulary, slot_inputs
from engine.neural.network import Network, Seating
from engine.text.edit import Mark, pivot
from engine.training.examples import Example

_FILL_WEIGHT = 0.6
_INSIDE_WEIGHT = {Tag.STRUCK: 0.5, Tag.MOVED: 0.25}


class Targets:
    """The labels of examples of one length. Token ``i + 1`` is character ``i``."""

    def __init__(self, examples: Sequence[Example], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.ids = np.array([vocabulary.sentence(example.text) for example in examples])
        rows, width = self.ids.shape
        # Weights on the log probabilities of each class.
        self.tags = np.zeros((rows, width, len(Tag)), np.float32)
        self.gaps = np.zeros((rows, width - 1, MAX_FILL + 2), np.float32)
        self.lengths: list[tuple[int, int, int, int]] = []
        self.pointers: list[tuple[int, int, int, int]] = []
        self.some_gap: list[tuple[int, int]] = []
        self.some_swap: list[tuple[int, int, int]] = []
        self.slots: list[Slot] = []
        self.slot_rows: list[int] = []
        self.letters: list[int] = []
        for row, example in enumerate(examples):
            self.tags[row, 1:-1, Tag.KEEP] = self.gaps[row, :, 0] = example.keep_weight
            for start, end in example.unsure:
                self.tags[row, start + 1 : end + 1] = self.gaps[row, start : end + 1] = 0
            for mark in example.marks:
                self._add(row, mark, example.text, None)
            for edit in example.edits:
                mark = Mark(edit.start, edit.end, edit.kind(example.text))
                self._add(row, mark, example.text, edit.replacement)

    def _add(self, row: int, mark: Mark, text: str, fix: str | None) -> None:
        start, end = mark.start, mark.end
        length = min(len(fix or ""), MAX_FILL + 1)
        self.tags[row, start + 1 : end + 1] = 0
        if mark.type == "M":
            self.gaps[row, start] = 0
            if fix is None:
                self.some_gap.append((row, start))
            else:
                self.gaps[row, start, length] = 1
        elif mark.type == "S" and fix is None and end - start > 1:
            # Marks cover whole words, where an edit covers only the characters that change.
            self.some_swap.append((row, start + 1, end + 1))
            self.gaps[row, start : end + 1] *= 0.5
        elif start < end:
            tag, inside = Tag[mark.type], Tag.MOVED if mark.type == "W" else Tag.STRUCK
            self.tags[row, start + 1, tag] = 1
            self.tags[row, start + 2 : end + 1, inside] = _INSIDE_WEIGHT[inside]
            self.pointers.append((row, tag, start + 1, end))
            if fix and tag == Tag.S:
                self.lengths.append((row, start + 1, min(end - start, MAX_REACH) - 1, length - 1))
            if fix and tag == Tag.W and (cut := pivot(text[start:end], fix)):
                self.pointers.append((row, PIVOT, start + 1, start + 1 + cut))
        letter = self.vocabulary.letter
        if fix and mark.type in "MS" and length <= MAX_FILL and all(char in letter for char in fix):
            self.slots += [Slot(start, end, length, fix[:done]) for done in range(length)]
            self.slot_rows += [row] * length
            self.letters += [letter[char] for char in fix]


def losses(network: Network, targets: Targets) -> tuple[Tensor, Tensor]:
    """The summed loss of the tagger, and that of the infiller."""
    hidden, memory = network.bert.encode(torch.tensor(targets.ids))
    out = network.tag(hidden)
    score = (out.tags * torch.tensor(targets.tags)).sum() + (out.gaps * torch.tensor(targets.gaps)).sum()
    for scores, picks in ((out.lengths, targets.lengths), (out.pointers, targets.pointers)):
        if picks:
            score = score + 0.5 * scores[tuple(torch.tensor(picks).T)].sum()
    for row, at in targets.some_gap:
        score = score + out.gaps[row, at, 1:].logsumexp(0)
    for row, start, end in targets.some_swap:
        none = torch.log1p(-0.999 * out.tags[row, start:end, Tag.S].exp()).sum()
        score = score + torch.log(1e-8 - none.expm1())
    if not targets.slots:
        return -score, torch.zeros(())
    inputs = slot_inputs(targets.slots, targets.ids.shape[1], targets.vocabulary)
    seating, relations = _seated(targets, inputs.relations)
    filled = network.fill(memory, [*map(torch.tensor, inputs._replace(relations=relations))], seating)
    return -score, -_FILL_WEIGHT * filled[range(len(filled)), targets.letters].sum()


def _seated(targets: Targets, relations: Ints) -> tuple[Seating, Ints]:
    """With the relations of each row's seats. An empty seat repeats the first token, and no other sees it."""
    rows, width = targets.ids.shape
    counts = np.bincount(np.repeat(targets.slot_rows, [slot.length for slot in targets.slots]), minlength=rows)
    taken = np.arange(counts.max()) < counts[:, None]
    tokens = np.zeros(taken.shape, np.int64)
    tokens[taken] = np.arange(counts.sum())
    siblings = np.where(taken[:, None], relations[tokens[:, :, None], width + tokens[:, None]], BLOCKED)
    seating = Seating(torch.tensor(tokens), torch.tensor(np.flatnonzero(taken)))
    return seating, np.concatenate([relations[tokens, :width], siblings], 2)
