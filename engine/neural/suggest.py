"""Words for one given place."""

import math

import numpy as np
from rapidfuzz.distance import Postfix, Prefix

from engine.neural.examiner import Examiner
from engine.neural.inputs import MAX_FILL, Floats, Slot
from engine.text.edit import Edit, apply

_ENDINGS, _BEAM, _SLOTS = 10, 14, 6
_FLOOR = math.log(1e-3)
_TABLE_RATE = 0.002

# For the columns of ``options``: a softmax regression on held-out learner pairs, with milder penalties
# for lengthening or shortening the word, of which those pairs held no example.
_WORD_WEIGHTS = np.array([0.45, 0.7, 0.46, 0.6, 0.67, -2.0, -2.0, -2.0, 0.4], np.float32)
_BLANK_WEIGHTS = np.array([0.28, 0.62, 0.0, 0.0, 0.0, 0.0, 0.0, -2.3, 0.59], np.float32)


def options(examiner: Examiner, text: str, start: int, end: int) -> tuple[list[str], Floats]:
    """Words for ``text[start:end]``, from the infiller and the phrase table, with their features."""
    reading, word = examiner.read(text), text[start:end]
    filler = reading.filler()
    # The infiller writes only the characters that change, so it is asked about each part of the word.
    parts = [(a, b) for a in range(start, end) for b in range(a + 1, end + 1)] or [(start, end)]
    slots = {Slot(*part, n): reading.opening(*part, n) for part in parts for n in range(1, MAX_FILL + 1)}
    best = sorted(slots, key=lambda slot: -slots[slot])[:_SLOTS]
    openings = {slot: (slots[slot] - slots[best[0]]) / 2 for slot in best}
    openings |= {Slot(start, end, length): 0.0 for length in (1, 2)}
    listed = list(examiner.table.matches(text, start, end, _TABLE_RATE)) if word else []
    edits = filler.search(openings, _ENDINGS, _BEAM, _FLOOR) + listed
    words = [new for new in dict.fromkeys(apply(text, [edit], start, end) for edit in edits) if new and new != word]
    proposals = reading.proposals([_smallest(start, word, new) for new in words], filler)
    rows = [
        [
            proposal.place,
            proposal.fill,
            math.log1p(examiner.table.counts(text, proposal.edit)[0][0]),
            len(new),
            len(new) == len(word),
            bool(word) and word in new,
            new in word,
            len(new) > 1 and not examiner.language.is_word(new),
            examiner.features.fluency(text[:start] + new + text[end:], start, start + len(new)),
        ]
        for new, proposal in zip(words, proposals, strict=True)
    ]
    return words, np.array(rows, np.float32)


def _smallest(start: int, old: str, new: str) -> Edit:
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return Edit(start + head, start + len(old) - tail, new[head : len(new) - tail])


def suggest(examiner: Examiner, text: str, start: int, end: int) -> list[tuple[str, float]]:
    """Best first, each with its share of the probability among those considered."""
    words, rows = options(examiner, text, start, end)
    scores = rows @ (_WORD_WEIGHTS if start < end else _BLANK_WEIGHTS)
    shares = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    return sorted(zip(words, shares, strict=True), key=lambda item: -item[1])
