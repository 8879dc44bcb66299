import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bundle import Bundle
from engine.languages import LANGUAGES
from engine.smt.decoder import n_best, posteriors
from engine.smt.engine import open_engine
from engine.smt.fluency import Fluency
from engine.smt.lattice import Lattice
from engine.stages import Setup
from engine.text.edit import Edit, apply


@pytest.fixture(scope="module")
def shipped():
    return open_engine(Bundle(LANGUAGES["zh"].model), Setup())


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 2), st.floats(-3, 3)), max_size=7))
def test_the_best_hypothesis_is_that_of_a_full_search(options):
    options = sorted(options)
    edits = [Edit(start, start + size, str(index)) for index, (start, size, _) in enumerate(options)]
    lattice = Lattice(edits, np.array([[0, score] for *_, score in options]).reshape(-1, 2), lambda _: 0.0)
    every = (chosen for size in range(len(edits) + 1) for chosen in combinations(range(len(edits)), size))
    apart = [chosen for chosen in every if not any(edits[a].touches(edits[b]) for a, b in pairwise(chosen))]
    found = n_best(lattice, np.ones(2))
    assert {hypothesis.chosen for hypothesis in found} <= set(apart)
    assert found[0].score == pytest.approx(max(sum(options[index][2] for index in chosen) for chosen in apart))


def test_rival_edits_share_the_probability_and_others_do_not():
    edits = [Edit(0, 1, "a"), Edit(0, 1, "b"), Edit(5, 5, "c")]
    lattice = Lattice(edits, np.array([[0, math.log(odds)] for odds in (2, 1, 3)]), lambda _: 0.0)
    assert list(posteriors(lattice, n_best(lattice, np.ones(2))).values()) == pytest.approx([2 / 4, 1 / 4, 3 / 4])


def test_a_hypothesis_scores_as_its_whole_sentence_does(shipped):
    text, weights = "我买了二个衬衫和一个裤子。", shipped.weights.features
    (lattice,) = shipped.proposer.lattices(text, [(0, len(text))])
    found = n_best(lattice, weights)
    assert any(len(hypothesis.chosen) > 1 for hypothesis in found)
    for hypothesis in found:
        rewritten = apply(text, [lattice.edits[index] for index in hypothesis.chosen])
        new, old = (shipped.proposer.ngrams.score(" ".join(each)) for each in (rewritten, text))
        assert hypothesis.gain == pytest.approx(new - old, abs=1e-3)
        assert hypothesis.score == pytest.approx(hypothesis.features(lattice) @ weights)


def test_a_missing_stop_is_no_reason_to_cut_the_last_word(shipped):
    assert Fluency(shipped.proposer.ngrams, "你叫什么名字").gain([Edit(5, 6, "")]) < 0
