"""Stage 1's five sets of features. Each combination of them also has the clause's length."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import numpy as np

from engine.wue.clauses import Clause
from engine.wue.counts import ORDER, WordCounts
from engine.wue.lexicon import Floats, numbered
from engine.wue.resources import Resources

SETS = "GDBSW"
"""N-gram probabilities, dependency counts, dependency bigrams, single characters, and word vectors."""

Described = Mapping[str, Floats]
"""A clause's features by set, with its length under L."""


class Features:
    def __init__(self, resources: Resources, relations: Sequence[str]) -> None:
        self._lexicon, self._relations = resources.lexicon, numbered(relations)
        self._vectors = np.hstack([resources.vectors("cbow"), resources.vectors("skipgram")])

    def of(self, clause: Clause, counts: WordCounts) -> Described:
        words = clause.words
        singles = [len(list(block)) for single, block in groupby(len(word) == 1 for word in words) if single]
        sets = {
            "L": [len(words)],
            "G": [sum(counts.probabilities(words, order)) for order in range(2, ORDER + 1)],
            "D": self._by_relation(clause, [1.0] * len(clause.arcs)),
            "B": self._by_relation(clause, (counts.probability(first, last) for _, first, last, _ in clause.arcs)),
            "S": [len(singles), sum(length > 1 for length in singles), max(singles, default=0), sum(singles)],
            "W": self._vectors[self._lexicon.ids(words)].sum(0),
        }
        return {name: np.asarray(values, np.float32) for name, values in sets.items()}

    def _by_relation(self, clause: Clause, values: Iterable[float]) -> Floats:
        """For each relation and for all: the sum over arcs with both words in the clause, and with either."""
        sums = np.zeros((len(self._relations) + 1, 2), np.float32)
        for (relation, _, _, internal), value in zip(clause.arcs, values, strict=True):
            sums[-1] += value * internal, value
            if relation in self._relations:
                sums[self._relations[relation]] += value * internal, value
        return sums.ravel()


def matrix(clauses: Iterable[Described], sets: str) -> Floats:
    return np.array([np.concatenate([clause[name] for name in "L" + sets]) for clause in clauses])
