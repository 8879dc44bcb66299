"""All that is learnt from correct text alone, where the thesis had ClueWeb and Google's n-grams."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import numpy as np

from engine.ngram.querying import open_ngrams
from engine.wue.context import Context2vec
from engine.wue.counts import WordCounts
from engine.wue.embeddings import CharacterVectors, Embedding
from engine.wue.gru import GruModel
from engine.wue.lexicon import Floats, Lexicon
from engine.wue.recipe import Recipe
from engine.wue.reranking import NgramModel
from engine.wue.storage import read_json, with_weights

LEXICON, COUNTS, NGRAMS = "lexicon.json", "counts.npz", "words.arpa.gz"
CONTEXT, GRU = "context2vec.safetensors", "gru.safetensors"


def vectors_file(kind: Embedding) -> str:
    return f"{kind}.npy"


class Resources:
    """Each is opened on first use. ``file`` finds it by name in a model, or finds or makes it among checkpoints."""

    def __init__(self, file: Callable[[str], Path], recipe: Recipe) -> None:
        self._file, self.recipe = file, recipe

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(**read_json(self._file(LEXICON)))

    @cached_property
    def counts(self) -> WordCounts:
        return WordCounts.load(self._file(COUNTS))

    def vectors(self, kind: Embedding) -> Floats:
        vectors: Floats = np.load(self._file(vectors_file(kind)))
        return vectors

    @cached_property
    def cwe(self) -> CharacterVectors:
        return CharacterVectors(self.vectors("cwe"), self.lexicon)

    @cached_property
    def context(self) -> Context2vec:
        return with_weights(lambda: Context2vec(self.lexicon, self.recipe), self._file(CONTEXT))

    @cached_property
    def ngrams(self) -> NgramModel:
        return NgramModel(open_ngrams(self._file(NGRAMS)), self.counts, self.lexicon)

    @cached_property
    def gru(self) -> GruModel:
        return with_weights(lambda: GruModel(self.lexicon, self.recipe), self._file(GRU))
