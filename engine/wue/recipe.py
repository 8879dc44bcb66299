"""The sizes, scaled down to megabytes of text. The thesis's own are in brackets."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Recipe:
    size: int = 96
    """Of word vectors [400] and of context2vec [300]."""
    window: int = 3
    """Words on each side [5]."""
    vector_epochs: int = 4
    """[20]"""
    recurrent_epochs: int = 2
    """Of context2vec [5] and of the GRU language model."""
    batch: int = 1024
    """Words in a step over the background text."""
    rarest: int = 3
    """A word seen less often has no vector."""
    candidates: int = 10_000
    """[48,394]"""
    trees: int = 60
    lstm: int = 128
    """[400]"""
    hidden: int = 512
    """Of each of the two layers that give the correction vector [4,096]."""
    gru: int = 64
    """[128]"""
    held_sentences: int = 1500
    """Of the correct text, kept out of the background to set the scores by."""
