"""A language model's opinion of every candidate, and its weighted harmonic mean with the correction vector's."""

from collections.abc import Sequence

import kenlm
import numpy as np
from scipy.sparse import csr_array

from engine.evaluation.counts import share
from engine.ngram.counts import END, MARKERS, START, UNKNOWN
from engine.wue.counts import WordCounts
from engine.wue.lexicon import Floats, Lexicon

_WEIGHTS = np.arange(0, 1, 0.05) + 0.005
"""Off the round numbers, at which two candidates often tie."""


class NgramModel:
    """KenLM, over the text that ``counts`` were taken from."""

    def __init__(self, model: kenlm.Model, counts: WordCounts, lexicon: Lexicon) -> None:
        self._model, self._numbers, self._candidates = model, counts.numbers, lexicon.candidates
        size, own = len(counts.numbers), [counts.numbers[word] for word in lexicon.candidates]
        bigrams = csr_array((counts.counts[1], np.divmod(counts.keys[1], size)), shape=(size, size))
        self._after, self._before = bigrams[:, own], bigrams[own].T.tocsr()
        alone = (model.score(f"{word} {MARKERS[UNKNOWN]}", bos=False, eos=False) for word in lexicon.candidates)
        self._alone = np.fromiter(alone, np.float32)

    def score(self, words: Sequence[str]) -> float:
        return float(self._model.score(" ".join(words)))

    def scores(self, words: Sequence[str], position: int) -> Floats:
        """The log probability of the clause with each candidate at the position.

        Most were never seen beside either neighbour. The model backs off on both sides of those, so they differ
        only in their own probability and backoff, and one query serves for all of them.
        """
        numbers = [START, *(self._numbers.get(word, UNKNOWN) for word in words), END]
        seen = np.zeros(len(self._candidates), bool)
        for table, row in ((self._after, numbers[position]), (self._before, numbers[position + 2])):
            seen[table.indices[table.indptr[row] : table.indptr[row + 1]]] = True
        asked = [*np.flatnonzero(seen).tolist(), int(seen.argmin())]
        left, right = " ".join(words[:position]), " ".join(words[position + 1 :])
        answers = [self._model.score(f"{left} {self._candidates[at]} {right}") for at in asked]
        scores: Floats = self._alone + (answers[-1] - self._alone[asked[-1]])
        scores[asked] = answers
        return scores


def ranks(scores: Floats, lexicon: Lexicon, wrong: str) -> Floats:
    """Of each candidate, from 1 for the highest score. The word that is known to be wrong comes last."""
    scores = scores.copy()
    if wrong in lexicon.places:
        scores[lexicon.places[wrong]] = -np.inf
    found = np.empty(len(scores), np.float32)
    found[np.argsort(-scores)] = np.arange(1, len(scores) + 1)
    return found


def harmonic(model: Floats, vector: Floats, weight: float) -> Floats:
    """The mean of two ranks, of which the language model's has the ``weight``."""
    return (1 / (weight / model + (1 - weight) / vector)).astype(np.float32, copy=False)


def rank_of(answer: int, means: Floats) -> int:
    """A tie counts against the answer."""
    return int((means <= means[answer]).sum())


def tuned_weight(cases: Sequence[tuple[Floats, Floats, int]]) -> float:
    """The one with the best mean reciprocal rank. A case has the two lists of ranks, and the answer's place."""
    weights: list[float] = _WEIGHTS.round(3).tolist()
    return max(
        weights,
        key=lambda weight: share(1 / rank_of(answer, harmonic(a, b, weight)) for a, b, answer in cases),
    )
