"""Words for one given place, for a model too small to know many: the n-grams choose among its listed words."""

import heapq
import math
from collections.abc import Sequence

import numpy as np

from engine.bundle import Bundle
from engine.neural.examiner import Examiner
from engine.neural.suggest import suggest
from engine.result import CHOICES

_SHORTLIST, _CONFIDENT = 60, 0.3
_INFILLER_WEIGHT, _UNPROPOSED = 0.7, 0.005
_FOR_EACH_CHARACTER = 0.7
"""The n-grams charge for every character, and would otherwise choose the shortest words."""


def save_words(words: Sequence[str], bundle: Bundle) -> None:
    if words:
        bundle.words.write_text("".join(f"{word}\n" for word in words), "utf-8", newline="\n")


def load_words(bundle: Bundle) -> list[str]:
    return bundle.words.read_text("utf-8").split() if bundle.words.is_file() else []


def suggest_listed(
    examiner: Examiner, listed: Sequence[str], text: str, start: int, end: int
) -> list[tuple[str, float]]:
    """Best first, each with its share of the probability among those considered."""
    shares = dict(suggest(examiner, text, start, end))
    gains = {word: math.log1p(share / _UNPROPOSED) for word, share in shares.items()}

    def score(word: str) -> float:
        fluency = examiner.features.fluency(text[:start] + word + text[end:], start, start + len(word))
        return float(fluency * math.log(10) + _FOR_EACH_CHARACTER * len(word) + _INFILLER_WEIGHT * gains.get(word, 0))

    scores = {word: score(word) for word in dict.fromkeys([*gains, *listed]) if word != text[start:end]}
    best = heapq.nlargest(_SHORTLIST, scores, key=scores.__getitem__)
    # Brackets may cut into a word, and then the infiller's parts of words are wanted.
    fitting = [w for w in best if shares.get(w, 0) >= _CONFIDENT or examiner.language.suits(text, start, end, w)]
    fitting += [word for word in shares if word not in fitting and word in scores][: max(0, CHOICES - len(fitting))]
    fitting.sort(key=scores.__getitem__, reverse=True)
    total = np.logaddexp.reduce([scores[word] for word in fitting])
    return [(word, math.exp(scores[word] - total)) for word in fitting]
