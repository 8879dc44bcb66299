"""The words that have vectors, and those of them that may be proposed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.languages.base import Language
from engine.ngram.counts import MARKERS, UNKNOWN
from engine.wue.recipe import Recipe

Floats = NDArray[np.float32]
Background = Sequence[Sequence[str]]
"""Correct text, as the words of each clause."""


@dataclass(frozen=True)
class Lexicon:
    words: list[str]
    """The markers, and then the commonest first."""
    counts: list[int]
    candidates: list[str]
    characters: list[str]

    @classmethod
    def of(cls, background: Background, language: Language, recipe: Recipe) -> "Lexicon":
        seen = Counter(word for clause in background for word in clause)
        common = [word for word, count in seen.most_common() if count >= recipe.rarest]
        counts = [seen[word] for word in common]
        # The dictionary keeps the segmenter's slips from being proposed.
        proper = [word for word in common if all(map(language.writable, word)) and language.is_word(word)]
        markers = [seen.total() - sum(counts), 0, len(background)]
        return cls([*MARKERS, *common], markers + counts, proper[: recipe.candidates], sorted(set("".join(common))))

    def __len__(self) -> int:
        return len(self.words)

    def ids(self, words: Iterable[str]) -> list[int]:
        return [self._ids.get(word, UNKNOWN) for word in words]

    @cached_property
    def _ids(self) -> dict[str, int]:
        return numbered(self.words)

    @cached_property
    def places(self) -> dict[str, int]:
        """Of each candidate, in every array that has a row for each."""
        return numbered(self.candidates)

    @cached_property
    def letters(self) -> dict[str, int]:
        return numbered(self.characters)


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def unit(vectors: Floats) -> Floats:
    """Each of length 1, but for those of length 0."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled
