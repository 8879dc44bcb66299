import numpy as np

from engine.rank.ranker import Ranker
from engine.retraining.ranking import refit
from engine.training.ranking import Labelled

RNG = np.random.default_rng(0)
ROWS = RNG.normal(size=(3000, 4)).astype(np.float32)
SHIPPED = Ranker(ROWS.min(0), ROWS.max(0), *(RNG.normal(size=s).astype(np.float32) / 2 for s in [(4, 12), 12, 12, 1]))


def test_it_moves_only_as_far_as_the_new_rows_weigh():
    new = ROWS[ROWS[:, 0] > 1][:200]

    def shift(weight):
        ranker = refit(SHIPPED, ROWS, [Labelled(new, [True] * len(new), weight)])
        return np.mean(ranker.chances(new)) - np.mean(SHIPPED.chances(new))

    assert abs(shift(0)) < 1e-5
    assert 0 < 5 * shift(0.1) < shift(1)
