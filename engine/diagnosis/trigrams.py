"""The paper's two kinds of feature, over trigrams of part-of-speech tags."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import regex
import rjieba
from numpy.typing import NDArray

_ENDS = regex.compile(r"^[\p{P}~]+|[\p{P}~]+$")
_RAREST = 5


@lru_cache(maxsize=1 << 14)
def trigrams(folded: str) -> tuple[str, ...]:
    """One for each word. The paper's sentences are clauses without their punctuation, so ours lose theirs.

    The tags are jieba's, which gives exactly those of the paper's example: r, m, zg and l for 这一天很有意思.
    """
    tags = ["start", *(tag for _, tag in rjieba.tag(_ENDS.sub("", folded))), "end"]
    return tuple(" ".join(tags[at : at + 3]) for at in range(len(tags) - 2))


@dataclass(frozen=True)
class Features:
    """A column for each trigram that is 1 if a sentence has it; with ``probability``, another with its frequency."""

    frequencies: dict[str, float]
    probability: bool

    @classmethod
    def of(cls, texts: Iterable[str], probability: bool) -> "Features":
        counts = Counter(trigram for text in texts for trigram in trigrams(text))
        total = counts.total()
        return cls({trigram: count / total for trigram, count in counts.items() if count >= _RAREST}, probability)

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {trigram: at for at, trigram in enumerate(self.frequencies)}

    def rows(self, texts: Sequence[str]) -> NDArray[np.float32]:
        rows = np.zeros((len(texts), 1 + self.probability, len(self._columns)), np.float32)
        for row, text in zip(rows, texts, strict=True):
            for trigram in self._columns.keys() & trigrams(text):
                row[:, self._columns[trigram]] = (1, self.frequencies[trigram])[: len(row)]
        return rows.reshape(len(texts), -1)
