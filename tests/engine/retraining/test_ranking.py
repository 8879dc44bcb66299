from dataclasses import replace

import numpy as np

from engine.rank.ranker import Ranker
from engine.retraining.ranking import refit
from engine.training.ranking import Labelled

RNG = np.random.default_rng(0)
ROWS = np.hstack([np.eye(4)[RNG.integers(4, size=3000)], RNG.normal(size=(3000, 4))]).astype(np.float32)
SHIPPED = Ranker(ROWS.min(0), ROWS.max(0), *(RNG.normal(size=s).astype(np.float32) / 2 for s in [(8, 24), 24, 24, 1]))
NEW = ROWS[:600]


def shift(ranker, rows):
    return np.mean(ranker.chances(rows)) - np.mean(SHIPPED.chances(rows))


def test_it_moves_only_as_far_as_the_new_rows_weigh():
    right = NEW[:, 4] > 1
    none, little, much = (shift(refit(SHIPPED, ROWS, [Labelled(NEW, list(right), w)]), NEW[right]) for w in (0, 0.1, 1))
    assert abs(none) < 1e-5
    assert 0 < 5 * little < much


def test_correctors_who_overlook_a_kind_of_error_do_not_silence_it():
    missing = NEW[:, 0] == 1
    right = (np.random.default_rng(1).random(len(NEW)) < SHIPPED.chances(NEW)) & ~missing
    assert abs(shift(refit(SHIPPED, ROWS, [Labelled(NEW, list(right))]), NEW[missing])) < 0.01


def test_answers_that_the_shipped_ranker_is_sure_against_do_not_derail_it():
    sure = replace(SHIPPED, output=6 * SHIPPED.output, output_bias=SHIPPED.output_bias - 20)
    ranker = refit(sure, ROWS, [Labelled(NEW[:60], [True] * 60)])
    assert np.abs(np.subtract(ranker.chances(ROWS), sure.chances(ROWS))).mean() < 0.05
