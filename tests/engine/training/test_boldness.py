import math

import numpy as np
import pytest

from engine.corpus.references import Item
from engine.rank.ranker import Ranker
from engine.training.boldness import emboldened
from tests.scripted import Scripted

RANKER = Ranker(*[np.zeros(1, np.float32)] * 6)
WRONG = [Item("我很高行", ("我很高兴",)), Item("我不有钱", ("我没有钱",))]


class Rising(Scripted):
    """It finds the first error from half the odds on, and the second from the full odds."""

    def __init__(self, ranker):
        super().__init__()
        self.factor = math.exp(ranker.output_bias[0])

    def check(self, text):
        return self._check(text, 0 if self.factor > 0.99 else 0.8 if self.factor > 0.49 else 2, ())


@pytest.mark.parametrize(
    ("sets", "factor"), [([WRONG], 1), ([WRONG[:1]], 0.5), ([WRONG, [Item("你有空吗", ("你有空吗",))]], 0.5), ([], 1)]
)
def test_the_most_cautious_of_the_best_that_spare_correct_text(sets, factor):
    assert Rising(emboldened(RANKER, Rising, sets)).factor == pytest.approx(factor)
