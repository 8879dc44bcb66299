"""What a rule for making errors is given, and what it gives."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.languages.ja.words import Token


class Site(NamedTuple):
    """One word of a correct sentence, with its neighbours."""

    before: Token
    word: Token
    after: Token
    then: Token
    rest: Sequence[Token]
    """From ``after`` to the sentence's end."""
    lead: str
    """The text before the word."""


Slip = tuple[float, int, Sequence[str]]
"""A weight, how many characters go from the word's start on, and the wrong texts that may stand for them.

The weights rise with how often learners get a form wrong when they use it.
"""
Slips = Iterator[Slip]
