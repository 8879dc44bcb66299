"""The phrase table and the n-grams, which the neural and smt engines share."""

from collections.abc import Sequence

from engine.bundle import Bundle
from engine.ngram import write_ngrams
from engine.smt.phrases import PhraseTable
from engine.training.examples import Example
from engine.training.mix import Corpora, pooled


def write_tables(corpora: Corpora, bundle: Bundle, synthetic: Sequence[Example] = ()) -> None:
    examples = [*table_examples(corpora), *synthetic]
    PhraseTable.extract([(example.text, example.edits) for example in examples]).save(bundle.phrases)
    write_ngrams(correct_texts(corpora, examples), bundle.ngrams)


def table_examples(corpora: Corpora) -> list[Example]:
    """The sentences whose every fix is known, but for the held-out ones."""
    pairs = [example for example in pooled(corpora.real) + pooled(corpora.written) if not example.marks]
    return pairs + pooled(corpora.native)


def correct_texts(corpora: Corpora, examples: Sequence[Example]) -> list[str]:
    """Corpora overlap, and a held-out sentence's fix must not reach the ranker through another one."""
    held_out = {example.corrected for example in pooled(corpora.real, True) + pooled(corpora.written, True)}
    return [text for text in dict.fromkeys(example.corrected for example in examples) if text not in held_out]
