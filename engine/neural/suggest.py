"""Words for one given place."""

import math

import numpy as np
from rapidfuzz.distance import Postfix, Prefix

from engine.neural.examiner import Examiner
from engine.neural.filling import Filler
from engine.neural.inputs import MAX_FILL, Floats, Slot
from engine.neural.reading import Reading
from engine.text.edit import Edit, apply

_ENDINGS, _BEAM, _SLOTS = 12, 14, 6
_FLOOR = math.log(1e-3)
_LEAST = -14.0
_TABLE_RATE = 0.002
_FLUENCY_MARGIN = 3.5
"""A string that no dictionary lists is not worth scoring if it reads this much worse than the best, in log10."""

# For the columns of ``_rows``. Softmax regressions: for a word, on 900 correctors' answers that the infiller was
# not taught; for an empty blank, on held-out pairs and correct text.
_WORD_WEIGHTS = np.array([0.3, 0.34, 0.25, 0.51, 0.62, 0.8, 1.19, 2.14, 1.61, -3.02], np.float32)
_BLANK_WEIGHTS = np.array([0.28, 0.62, 0.0, 0.59, 0.0, 0.0, 0.0, 0.0, 0.0, -2.3], np.float32)


def suggest(examiner: Examiner, text: str, start: int, end: int) -> list[tuple[str, float]]:
    """Best first, each with its share of the probability among those considered."""
    reading, word = examiner.read(text), text[start:end]
    filler = reading.filler()
    words = dict.fromkeys(apply(text, [edit], start, end) for edit in _edits(examiner, reading, filler, start, end))
    fluency = {
        new: examiner.features.fluency(text[:start] + new + text[end:], start, start + len(new))
        for new in words
        # A word with more stuck on is no other word, unless a dictionary says so.
        if new and new != word and not (word and word in new and not _is_word(examiner, new))
    }
    least = max(fluency.values()) - _FLUENCY_MARGIN
    fluency = {new: score for new, score in fluency.items() if score > least or _is_word(examiner, new)}
    scores = _rows(examiner, reading, filler, start, end, fluency) @ (_WORD_WEIGHTS if start < end else _BLANK_WEIGHTS)
    shares = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    return sorted(zip(fluency, shares, strict=True), key=lambda item: -item[1])


def _edits(examiner: Examiner, reading: Reading, filler: Filler, start: int, end: int) -> list[Edit]:
    """The infiller writes only the characters that change, so it is asked about each part of the word, and its ends."""
    parts = [(a, b) for a in range(start, end) for b in range(a + 1, end + 1)] or [(start, end)]
    slots = {Slot(*part, n): reading.opening(*part, n) for part in parts for n in range(1, MAX_FILL + 1)}
    best = sorted(slots, key=lambda slot: -slots[slot])[:_SLOTS]
    openings = {slot: (slots[slot] - slots[best[0]]) / 2 for slot in best}
    openings |= dict.fromkeys((Slot(start, end, 1), Slot(start, end, 2), Slot(start, start, 1), Slot(end, end, 1)), 0.0)
    edits = filler.search(openings, _ENDINGS, _BEAM, _FLOOR)
    if start < end:
        edits += examiner.table.matches(reading.text, start, end, _TABLE_RATE)
        edits += (Edit(a, b, "") for a, b in parts if (a == start or b == end) and b - a <= MAX_FILL)
        word = reading.text[start:end]
        edits += (Edit(start, end, word[cut:] + word[:cut]) for cut in range(1, len(word)) if len(word) <= MAX_FILL)
    return edits


def _rows(
    examiner: Examiner, reading: Reading, filler: Filler, start: int, end: int, fluency: dict[str, float]
) -> Floats:
    text, word = reading.text, reading.text[start:end]
    wholes = [Edit(start, end, new) for new in fluency]
    smallest = reading.proposals([_smallest(start, word, new) for new in fluency], filler)
    rows = [
        [
            *(max(score, _LEAST) for score in (least.place, least.fill, whole_fill)),
            fluency[new],
            math.log1p(examiner.table.counts(text, whole)[0][0]),
            len(new),
            len(new) == len(word),
            not set(new).isdisjoint(word),
            whole.kind(text) == "W",
            not _is_word(examiner, new),
        ]
        for new, whole, whole_fill, least in zip(fluency, wholes, filler.scores(wholes), smallest, strict=True)
    ]
    return np.array(rows, np.float32)


def _is_word(examiner: Examiner, text: str) -> bool:
    return len(text) == 1 or examiner.language.is_word(text)


def _smallest(start: int, old: str, new: str) -> Edit:
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return Edit(start + head, start + len(old) - tail, new[head : len(new) - tail])
