from types import SimpleNamespace

import numpy as np
import pytest

from engine.parsing.parser import Word
from engine.wue.clauses import Clause, clauses_of
from engine.wue.counts import WordCounts
from engine.wue.features import Features

COUNTS = WordCounts.of([["他", "体验", "生活"], ["他", "体验", "工作"], ["他", "说"], ["说", "体验"]])
FEATURES = Features(
    SimpleNamespace(lexicon=SimpleNamespace(ids=lambda words: [0] * len(words)), vectors=lambda _: np.ones((1, 2))),
    ["ccomp", "obj"],
)


def test_probabilities_are_by_maximum_likelihood_and_can_leave_a_clause_out():
    assert COUNTS.probabilities(["他", "体验", "生活", "吗"], 2) == pytest.approx([2 / 3, 1 / 3, 0])
    assert COUNTS.probability("他", "体验", "生活") == 1 / 2
    assert COUNTS.without([["他", "体验", "生活"]]).probabilities(["他", "体验", "生活"], 2) == [1 / 2, 0]


def test_single_character_blocks_are_counted_as_in_the_thesis():
    clause = Clause(0, ["而且", "我", "认为", "贵", "公司", "是", "我国", "最", "大", "的"], [])
    assert FEATURES.of(clause, COUNTS)["S"].tolist() == [4, 1, 3, 6]


def test_an_arc_that_leaves_the_clause_counts_as_external_only():
    arcs = [("说", 0, "root"), ("，", 1, "punct"), ("他", 4, "nsubj"), ("体验", 1, "ccomp"), ("生活", 4, "obj")]
    _, clause = clauses_of([Word(text, "", "", head, relation) for text, head, relation in arcs])
    found = FEATURES.of(clause, COUNTS)
    assert (clause.start, clause.end) == (2, 7)
    assert found["D"].tolist() == [0, 1, 1, 1, 2, 3]
    assert found["B"] == pytest.approx([0, 1 / 2, 1 / 3, 1 / 3, 1, 3 / 2])
    assert found["G"] == pytest.approx([1, 1 / 2, 0, 0])
