"""Character BLEU."""

from collections.abc import Sequence
from itertools import zip_longest

from sacrebleu.metrics.bleu import BLEU

from engine.corpus.references import Item


def character_bleu(corrections: Sequence[tuple[Item, str]]) -> float:
    """Corpus BLEU-4 against all of each item's references, from 0 to 1."""
    references = list(zip_longest(*(item.references for item, _ in corrections)))
    return float(BLEU(tokenize="char").corpus_score([text for _, text in corrections], references).score) / 100
