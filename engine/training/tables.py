"""The phrase table and the n-grams, which the neural and smt engines share."""

from collections.abc import Sequence

from engine.bundle import Bundle
from engine.ngram import write_ngrams
from engine.smt.phrases import PhraseTable
from engine.training.examples import Example
from engine.training.mix import Corpora, pooled


def write_tables(corpora: Corpora, bundle: Bundle, synthetic: Sequence[Example] = ()) -> None:
    phrase_table(table_examples(corpora, synthetic)).save(bundle.phrases)
    write_ngrams(correct_texts(corpora, synthetic), bundle.ngrams)


def phrase_table(examples: Sequence[Example]) -> PhraseTable:
    return PhraseTable.extract([(example.text, example.edits) for example in examples])


def table_examples(corpora: Corpora, synthetic: Sequence[Example]) -> list[Example]:
    """Synthetic examples are made of the correct text, and take its place."""
    return [*_pairs(corpora), *(synthetic or pooled(corpora.native))]


def correct_texts(corpora: Corpora, synthetic: Sequence[Example]) -> list[str]:
    """Corpora overlap, and a held-out sentence's fix must not reach the ranker through another one."""
    held_out = {example.corrected for example in pooled(corpora.real, True) + pooled(corpora.written, True)}
    texts = dict.fromkeys(example.corrected for example in (*_pairs(corpora), *pooled(corpora.native), *synthetic))
    return [text for text in texts if text not in held_out]


def _pairs(corpora: Corpora) -> list[Example]:
    """The sentences whose every fix is known, but for the held-out ones."""
    return [example for example in pooled(corpora.real) + pooled(corpora.written) if not example.marks]
