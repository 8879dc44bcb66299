"""The shipped language model, mixed with a small one of approved corrections."""

import math

import kenlm

from engine.bundle import Bundle
from engine.ngram.querying import open_ngrams
from engine.retraining.layout import Retrained


class Mixture:
    """Linear interpolation, token by token. It scores as a ``kenlm.Model`` does."""

    def __init__(self, shipped: kenlm.Model, local: kenlm.Model, share: float) -> None:
        self._shipped, self._local, self._share = shipped, local, share

    def score(self, sentence: str, bos: bool = True, eos: bool = True) -> float:
        shipped, local = (model.full_scores(sentence, bos, eos) for model in (self._shipped, self._local))
        total = 0.0
        for (first, _, _), (second, _, unknown) in zip(shipped, local, strict=True):
            # A small model keeps much of its probability for the unknown, which is no evidence for any one token.
            total += math.log10((1 - self._share) * 10**first + (0 if unknown else self._share * 10**second))
        return total


def ngrams_of(bundle: Bundle) -> kenlm.Model | Mixture:
    model, shipped = Retrained(bundle.folder), open_ngrams(bundle.ngrams)
    if not model.has(model.local_ngrams):
        return shipped
    return Mixture(shipped, open_ngrams(model.local_ngrams), model.about["local_share"])
