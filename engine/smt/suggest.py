"""Words for one given place."""

from itertools import islice

import numpy as np

from engine.ngram.kneser_ney import Floats
from engine.smt.fluency import Fluency
from engine.smt.lattice import Proposer
from engine.smt.phrases import phrases_of
from engine.text.edit import Edit, apply

_PER_PHRASE = 400
_NO_WORD, _OTHER_LENGTH = 2.0, 2.0


def suggest(proposer: Proposer, weights: Floats, text: str, start: int, end: int) -> list[tuple[str, float]]:
    """Best first, each with its share of the probability among those considered.

    They are the table's fixes for any part of the word. The words that correctors insert most often
    compete too, so that a word which the table lacks still gets some.
    """
    language, table, fluency, word = proposer.language, proposer.table, Fluency(proposer.ngrams, text), text[start:end]
    places = [place for place in table.places(text, start, end) if place[0] < place[1]]
    places.append((start, end, phrases_of(text, start, start)))
    scores: dict[str, float] = {}
    for first, last, phrases in places:
        listed = dict.fromkeys(new for phrase in phrases for new in islice(table.fixes.get(phrase, ()), _PER_PHRASE))
        for replacement, gain in zip(listed, fluency.gains(first, last, listed), strict=True):
            edit = Edit(first, last, replacement)
            new = apply(text, [edit], start, end)
            if new and new != word and all(map(language.writable, replacement)):
                score = float(weights @ proposer.features(fluency, edit, gain))
                score -= _NO_WORD * (len(new) > 1 and not language.is_word(new))
                score -= _OTHER_LENGTH * (bool(word) and len(new) != len(word))
                scores[new] = max(score, scores.get(new, score))
    total = np.logaddexp.reduce(list(scores.values()))
    return [(new, float(np.exp(scores[new] - total))) for new in sorted(scores, key=lambda new: -scores[new])]
