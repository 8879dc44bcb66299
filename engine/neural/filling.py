"""Writing replacements one character at a time."""

import heapq
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.neural.inputs import MAX_FILL, Floats, Slot, Vocabulary
from engine.text.edit import Edit

UNWRITABLE = -20.0
"""The log probability of a replacement that is too long, or holds too rare a character."""


class Filler:
    """Remembers each slot's answer, and asks the model for many at a time."""

    def __init__(self, predict: Callable[[Sequence[Slot]], Floats], vocabulary: Vocabulary) -> None:
        self._predict, self._vocabulary = predict, vocabulary
        self._answers: dict[Slot, Floats] = {}

    def _ask(self, slots: Sequence[Slot]) -> None:
        if new := [slot for slot in dict.fromkeys(slots) if slot not in self._answers]:
            self._answers.update(zip(new, self._predict(new), strict=True))

    def _steps(self, edit: Edit) -> list[Slot]:
        fix = edit.replacement
        if len(fix) > MAX_FILL or not all(char in self._vocabulary.letter for char in fix):
            return []
        return [Slot(edit.start, edit.end, len(fix), fix[:done]) for done in range(len(fix))]

    def search(
        self, openings: Mapping[Slot, float], width: int, beam: int, floor: float, also: Sequence[Edit] = ()
    ) -> list[Edit]:
        """The ``width`` best endings of each slot, from its log probability in ``openings``.

        At most ``beam`` unfinished ones go on at each step, and none below ``floor``. The edits
        in ``also`` ride along in the first run, so that scoring them later costs none.
        """
        found = []
        self._ask([*openings, *(slot for edit in also for slot in self._steps(edit))])
        while openings:
            self._ask(list(openings))
            going_on = {}
            for slot, score in openings.items():
                answer = self._answers[slot]
                for letter in np.sort(np.argpartition(-answer, width)[:width]):
                    prefix = slot.prefix + self._vocabulary.alphabet[letter]
                    if len(prefix) == slot.length:
                        found.append(Edit(slot.start, slot.end, prefix))
                    elif score + answer[letter] >= floor:
                        going_on[replace(slot, prefix=prefix)] = score + float(answer[letter])
            openings = dict(heapq.nlargest(beam, going_on.items(), key=lambda item: item[1]))
        return found

    def scores(self, edits: Sequence[Edit]) -> list[float]:
        """The log probability of each replacement, given its place and its length."""
        steps = [self._steps(edit) for edit in edits]
        self._ask([slot for slots in steps for slot in slots])
        letter = self._vocabulary.letter
        return [
            sum(float(self._answers[slot][letter[char]]) for slot, char in zip(slots, edit.replacement, strict=True))
            if slots or not edit.replacement
            else UNWRITABLE
            for edit, slots in zip(edits, steps, strict=True)
        ]
