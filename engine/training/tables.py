"""The phrase table and the n-grams, which the neural and smt engines share."""

import gzip

from engine.bundle import Bundle
from engine.ngram import write_arpa
from engine.smt.phrases import PhraseTable
from engine.training.mix import Corpora, pooled


def write_tables(corpora: Corpora, bundle: Bundle) -> None:
    pairs = [example for example in pooled(corpora.real) + pooled(corpora.written) if not example.marks]
    native = pooled(corpora.native)
    PhraseTable.extract([(example.text, example.edits) for example in pairs + native]).save(bundle.phrases)
    # Corpora overlap, and a held-out sentence's fix must not reach the ranker through another one.
    held_out = {example.corrected for example in pooled(corpora.real, True) + pooled(corpora.written, True)}
    texts = dict.fromkeys(example.corrected for example in pairs + native)
    arpa = bundle.ngrams.with_suffix("")
    write_arpa((text for text in texts if text not in held_out), arpa)
    bundle.ngrams.write_bytes(gzip.compress(arpa.read_bytes(), 6, mtime=0))
    arpa.unlink()
