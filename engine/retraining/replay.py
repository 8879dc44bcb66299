"""Text to rehearse on, so that fine-tuning forgets nothing although our corpora are not there."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import regex

from engine.corpus.pairs import Pair
from engine.languages.base import Language
from engine.retraining.rules import Wordings
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit, apply
from engine.training.examples import Example, examples_of

_PHRASE = regex.compile(r"(\w?)\[(\w*)\](\w?)")
_LEFT_RIGHT = 0.3
"""The share of the texts that get no error."""


def rehearsals(texts: Sequence[str], table: PhraseTable, language: Language, rng: random.Random) -> Iterator[Example]:
    """Correct texts, most with one of the shipped table's corrections undone, in the context where it was made."""
    errors: dict[str, list[tuple[Edit, int]]] = defaultdict(list)
    for phrase, fixes in table.fixes.items():
        if (parts := _PHRASE.fullmatch(phrase)) and (parts[1] or parts[3]):
            left, wrong, after = parts.groups()
            for right, count in fixes.items():
                if len(wording := left + right + after) > 1:
                    errors[wording].append((Edit(len(left), len(left + right), wrong), count))
    wordings = Wordings(errors)
    for text in texts:
        options = {edit.shifted(at): count for at, wording in wordings.find(text) for edit, count in errors[wording]}
        edits = rng.choices(list(options), list(options.values())) if options and rng.random() > _LEFT_RIGHT else []
        yield from examples_of(Pair(apply(text, edits), text), language)
