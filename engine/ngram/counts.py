"""Every n-gram of a text, counted."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from engine.errors import InputError

Ints = NDArray[np.int64]

MARKERS = ("<unk>", "<s>", "</s>")
UNKNOWN, START, END = range(len(MARKERS))


@dataclass(frozen=True, slots=True)
class Counts:
    """The n-grams of one order, a row each. ``context`` and ``suffix`` are rows of the order below."""

    context: Ints
    """The n-gram without its last token."""
    suffix: Ints
    """The n-gram without its first token."""
    token: Ints
    count: Ints


def number_tokens(sentences: Iterable[Sequence[str]]) -> tuple[list[str], Ints]:
    """The vocabulary, and the text as its numbers, with each sentence between START and END."""
    numbers: defaultdict[str, int] = defaultdict(count(len(MARKERS)).__next__)
    text = array("q")
    for sentence in sentences:
        text.append(START)
        text.extend(map(numbers.__getitem__, " ".join(sentence).split()))
        text.append(END)
    if not numbers:
        raise InputError("There is no text to estimate a language model from; give at least one sentence.")
    if reserved := [marker for marker in MARKERS if marker in numbers]:
        raise InputError(f"A language model reserves the token {reserved[0]}; remove it from the text.")
    return [*MARKERS, *numbers], np.frombuffer(text, dtype=np.int64)


def count_ngrams(text: Ints, size: int, order: int) -> list[Counts]:
    """From unigrams, whose row is their number in a vocabulary of ``size``, up to ``order``."""
    root = np.zeros(size, dtype=np.int64)
    orders = [Counts(root, root, np.arange(size), np.bincount(text, minlength=size))]
    rows = text  # The row of the n-gram that ends at each place, or -1 if it would cross a sentence's start.
    for _ in range(1, order):
        ends = np.flatnonzero((rows[:-1] >= 0) & (text[1:] != START)) + 1
        keys, found, counts = np.unique(rows[ends - 1] * size + text[ends], return_inverse=True, return_counts=True)
        suffix = np.empty_like(keys)
        suffix[found] = rows[ends]
        orders.append(Counts(keys // size, suffix, keys % size, counts))
        rows = np.full_like(text, -1)
        rows[ends] = found
    return orders
