"""Word n-gram counts of the background text, in the place of Google's Web 5-grams."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from engine.ngram.counts import Ints, count_ngrams, number_tokens
from engine.wue.lexicon import Background, numbered

ORDER = 5


@dataclass(frozen=True)
class WordCounts:
    numbers: dict[str, int]
    keys: list[Ints]
    """For each order, sorted: the row of an n-gram's context in the order below, and its last word, in one number."""
    counts: list[Ints]
    left_out: Counter[tuple[str, ...]] = field(default_factory=Counter)

    @classmethod
    def of(cls, background: Background) -> "WordCounts":
        words, text = number_tokens(background)
        orders = count_ngrams(text, len(words), ORDER)
        return cls(numbered(words), [o.context * len(words) + o.token for o in orders], [o.count for o in orders])

    def save(self, path: Path) -> None:
        words, sizes = " ".join(self.numbers), [len(keys) for keys in self.keys]
        counts = np.concatenate(self.counts, dtype=np.int32)
        np.savez(path, words=words, ends=np.cumsum(sizes)[:-1], keys=np.concatenate(self.keys), counts=counts)

    @classmethod
    def load(cls, path: Path) -> "WordCounts":
        with path.open("rb") as file, np.load(file) as saved:
            keys, counts = (np.split(saved[name], saved["ends"]) for name in ("keys", "counts"))
            return cls(numbered(str(saved["words"]).split()), keys, counts)

    def without(self, clauses: Background) -> "WordCounts":
        """As if these clauses of the background had not been counted: an item must not see its own correction."""
        grams = (tuple(c[i : i + n]) for c in clauses for n in range(1, ORDER + 1) for i in range(len(c) - n + 1))
        return replace(self, left_out=Counter(grams))

    def count(self, *gram: str) -> int:
        row = 0
        for word, keys in zip(gram, self.keys, strict=False):
            if word not in self.numbers:
                return 0
            key = row * len(self.numbers) + self.numbers[word]
            row = int(keys.searchsorted(key))
            if row == len(keys) or keys[row] != key:
                return 0
        return int(self.counts[len(gram) - 1][row]) - self.left_out[gram]

    def probability(self, *gram: str) -> float:
        """Of the last word after the others, by maximum likelihood."""
        count = self.count(*gram)
        return count / self.count(*gram[:-1]) if count else 0.0

    def probabilities(self, words: Sequence[str], order: int) -> list[float]:
        """Of each word that has enough words before it."""
        return [self.probability(*words[start : start + order]) for start in range(len(words) - order + 1)]
