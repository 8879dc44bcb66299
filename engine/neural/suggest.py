"""Words for one given place."""

import math

import numpy as np
from rapidfuzz.distance import Postfix, Prefix

from engine.neural.engine import NeuralEngine
from engine.neural.inputs import MAX_FILL, Floats, Slot
from engine.text.edit import Edit, apply

_ENDINGS, _BEAM, _SLOTS = 8, 8, 6
_FLOOR = math.log(1e-3)
_SHORTLIST = 14
_TABLE_RATE = 0.002

WORD_WEIGHTS = np.array([0.6, 0.7, 0.35, 0.3, 0.0, 0.0, 0.0], np.float32)
BLANK_WEIGHTS = np.array([0.3, 0.4, 0.6, 0.0, 0.0, 0.0, 0.0], np.float32)


def options(engine: NeuralEngine, text: str, start: int, end: int) -> tuple[list[str], Floats]:
    """Words for ``text[start:end]``, from the infiller, the base model and the phrase table, with their features."""
    reading, word = engine.read(text), text[start:end]
    infiller, base = reading.filler(), engine.judge.filler(text)
    # The infiller writes only the characters that change, so it is asked about each part of the word.
    parts = [(a, b) for a in range(start, end) for b in range(a + 1, end + 1)] or [(start, end)]
    slots = {Slot(*part, n): reading.opening(*part, n) for part in parts for n in range(1, MAX_FILL + 1)}
    best = sorted(slots, key=lambda slot: -slots[slot])[:_SLOTS]
    edits = infiller.search({slot: slots[slot] - slots[best[0]] for slot in best}, _ENDINGS, _BEAM, _FLOOR)
    lengths = sorted({1, 2, min(max(len(word), 1), MAX_FILL)})
    edits += base.search({Slot(start, end, n): 0.0 for n in lengths}, _ENDINGS // 2, _BEAM // 2, _FLOOR)
    if word:
        edits += engine.table.matches(text, start, end, _TABLE_RATE)
    words = [w for w in dict.fromkeys(apply(text, [edit], start, end) for edit in edits) if w and w != word]

    proposals = reading.proposals([_smallest(start, word, new) for new in words], infiller)
    shortlist = sorted(zip(words, proposals, strict=True), key=lambda item: -item[1].score)
    shortlist = shortlist[: _SHORTLIST if word else None]
    plain = base.scores([Edit(start, end, new) for new, _ in shortlist])
    rows = [
        [
            proposal.place,
            proposal.fill,
            fits,
            math.log1p(engine.table.counts(text, proposal.edit)[0][0]),
            len(new),
            len(new) == len(word),
            proposal.edit.kind(text) != "S",
        ]
        for (new, proposal), fits in zip(shortlist, plain, strict=True)
    ]
    return [new for new, _ in shortlist], np.array(rows, np.float32)


def _smallest(start: int, old: str, new: str) -> Edit:
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return Edit(start + head, start + len(old) - tail, new[head : len(new) - tail])


def suggest(engine: NeuralEngine, text: str, start: int, end: int) -> list[tuple[str, float]]:
    """Best first, each with its share of the probability among those considered."""
    words, rows = options(engine, text, start, end)
    scores = rows @ (WORD_WEIGHTS if start < end else BLANK_WEIGHTS)
    shares = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    return sorted(zip(words, shares, strict=True), key=lambda item: -item[1])
