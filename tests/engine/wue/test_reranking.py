import numpy as np
import pytest
import torch
from torch.nn import functional as F

from engine.wue.reranking import harmonic, tuned_weight
from engine.wue.sampling import Noise, bounded

WORDS = ["我们", "今天", "火星", "想", "喝", "茶"]


def rewritings(lexicon, position):
    return [[*WORDS[:position], word, *WORDS[position + 1 :]] for word in lexicon.candidates]


@pytest.mark.parametrize("position", range(len(WORDS)))
def test_the_shortcut_gives_what_kenlm_gives_for_every_candidate(shop, position):
    model = shop.resources.ngrams
    expected = [model.score(words) for words in rewritings(shop.resources.lexicon, position)]
    assert model.scores(WORDS, position) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("position", [0, 3, 5])
def test_the_gru_scores_candidates_as_it_scores_whole_clauses(shop, position):
    model, lexicon = shop.resources.gru, shop.resources.lexicon
    ids = torch.tensor([bounded(lexicon, words) for words in rewritings(lexicon, position)])
    states = F.pad(model.gru(model.inputs[ids[:, :-1]])[0], (0, 1), value=1)
    whole = ((states * model.outputs[ids[:, 1:]]).sum(-1) + Noise(lexicon).log_shares[ids[:, 1:]]).sum(1)
    assert np.ptp(model.scores(WORDS, position) - whole.detach().numpy()) < 1e-3


def test_the_harmonic_mean_of_the_thesis_example():
    assert harmonic(np.array([7.0]), np.array([1284.0]), 0.355)[0] == pytest.approx(19.5, abs=0.1)


def test_the_weight_goes_to_the_ranks_that_are_right():
    good, bad = np.array([1.0, 2.0]), np.array([2.0, 1.0])
    assert tuned_weight([(bad, good, 0)]) < 0.5 < tuned_weight([(good, bad, 0)])
