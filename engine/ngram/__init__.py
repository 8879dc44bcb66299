"""N-gram language models: estimated here, written as ARPA, and queried with KenLM."""

from engine.ngram.arpa import write_arpa, write_ngrams

__all__ = ["write_arpa", "write_ngrams"]
