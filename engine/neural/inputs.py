"""The network's inputs and the meaning of its outputs, shared by training and serving."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.languages.base import Language

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Array = TypeVar("Array")

MASK = "\0"
"""Stands for a hidden character. No view holds one."""
MAX_FILL = 4
"""The longest replacement that is written. The length heads have one more class, for longer."""
MAX_REACH = 4
"""Distances and span lengths from this one up share their parameters."""


class Tag(IntEnum):
    """What happens to a character. An edit's first character carries its type."""

    R = 0
    S = 1
    W = 2
    KEEP = 3
    STRUCK = 4
    MOVED = 5


PIVOT = 3
"""The pointer to a move's second part. Pointers R, S and W give an edit's last character."""


class Tags(NamedTuple, Generic[Array]):
    """Log probabilities for each token. A gap goes by the token before it."""

    tags: Array
    gaps: Array
    """Nothing is missing, or 1 to ``MAX_FILL`` characters, or more."""
    lengths: Array
    """The length of a replacement that starts here, for each length of what it strikes out."""
    pointers: Array


class Vocabulary:
    """Characters as BERT's token ids, and the ``alphabet`` that the infiller writes in."""

    def __init__(self, path: Path, language: Language) -> None:
        tokens = path.read_text(encoding="utf-8").split("\n")
        self._ids = {token: index for index, token in enumerate(tokens)}
        self._ids[MASK] = self._ids["[MASK]"]
        self.alphabet = [token for token in tokens if len(token) == 1 and language.writable(token)]
        self.letter = {char: index for index, char in enumerate(self.alphabet)}

    def __contains__(self, char: object) -> bool:
        return char in self._ids

    def ids(self, text: Sequence[str]) -> list[int]:
        unknown = self._ids["[UNK]"]
        return [self._ids.get(char, unknown) for char in text]

    def sentence(self, text: str) -> list[int]:
        return self.ids(["[CLS]", *text, "[SEP]"])


@dataclass(frozen=True, slots=True)
class Slot:
    """A request for the character after ``prefix``, of ``length`` that replace ``start:end``."""

    start: int
    end: int
    length: int
    prefix: str = ""


class SlotInputs(NamedTuple):
    """One token for each character of each slot."""

    ids: Ints
    positions: Ints
    """Two for each token: as counted from the left neighbour, and from the right one."""
    kinds: Ints
    relations: Ints
    """For each token, how it stands to each token of the sentence and then of the slots."""
    asked: Ints
    """Each slot's first mask."""


BLOCKED, _STRUCK, _ALIGNED, _LEFT = 0, 1, 2, 3
_RIGHT = _LEFT + MAX_REACH
_SIBLING = _RIGHT + MAX_REACH + MAX_FILL - 1
RELATIONS = _SIBLING + MAX_FILL
SLOT_KINDS = (MAX_REACH + 1) * MAX_FILL


def slot_inputs(slots: Sequence[Slot], width: int, vocabulary: Vocabulary) -> SlotInputs:
    """Lay out slots that read an encoded sentence of ``width`` tokens.

    A slot sees the sentence, struck-out characters included, and itself. The sentence never
    sees a slot, so it is encoded once however many fixes are tried.
    """
    lengths = np.array([slot.length for slot in slots])
    firsts = np.cumsum(lengths) - lengths
    owner = np.repeat(np.arange(len(slots)), lengths)
    index = (np.arange(len(owner)) - firsts[owner])[:, None]
    table = np.array([(s.start + 1, s.end + 1, s.length) for s in slots])[owner]
    start, end, length = table.T[:, :, None]
    from_left, from_right = start + index, end - length + index

    at = np.arange(width)
    own = np.where(at == from_left, _ALIGNED, _STRUCK)
    own = np.where(at < start, _LEFT + np.minimum(from_left - at, MAX_REACH) - 1, own)
    own = np.where(at >= end, _RIGHT + np.minimum(at - from_right, MAX_REACH) - 1, own)
    siblings = np.where(owner[:, None] == owner, _SIBLING + index.T - index, BLOCKED)

    ids = vocabulary.ids("".join(slot.prefix.ljust(slot.length, MASK) for slot in slots))
    return SlotInputs(
        np.array(ids),
        np.hstack([from_left, np.maximum(from_right, 0)]),
        (np.minimum(end - start, MAX_REACH) * MAX_FILL + length - 1)[:, 0],
        np.hstack([own, siblings]),
        firsts + [len(slot.prefix) for slot in slots],
    )
