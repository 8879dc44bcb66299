"""The beam search: from a lattice and weights to the best whole rewritings of a segment."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.ngram.kneser_ney import Floats
from engine.smt.lattice import Lattice
from engine.text.edit import Edit

BEAM = 16
_MARGIN = 6.0
"""A hypothesis that looks to fall this far below the best is not built."""


class Hypothesis(NamedTuple):
    score: float
    """The weighted sum of its features. The unchanged text has 0."""
    chosen: tuple[int, ...]
    """Its edits, as indices into the lattice."""
    gain: float
    """Its first feature."""

    def features(self, lattice: Lattice) -> Floats:
        row: Floats = lattice.rows[list(self.chosen)].sum(0)
        row[0] = self.gain
        return row


UNCHANGED = Hypothesis(0.0, (), 0.0)


def n_best(lattice: Lattice, weights: Floats) -> list[Hypothesis]:
    """Best first: the beam, and with it the unchanged text and each edit alone.

    The search is monotone, since a move is one phrase. A hypothesis is scored as if the rest of the
    segment were copied, so those that have got to different places can be compared.
    """
    edits, fluency_weight = lattice.edits, float(weights[0])
    scores, gains = (lattice.rows @ weights).tolist(), lattice.rows[:, 0].tolist()
    singles = [Hypothesis(score, (index,), gains[index]) for index, score in enumerate(scores)]
    beam = [UNCHANGED]
    for edit, single in zip(edits, singles, strict=True):
        longer = [single]
        for score, chosen, gain in beam:
            if score + single.score < beam[0].score - _MARGIN:
                break
            if chosen and not edit.touches(edits[chosen[-1]]):
                joint = lattice.gain(chosen + single.chosen)
                total = score + single.score + fluency_weight * (joint - gain - single.gain)
                longer.append(Hypothesis(total, chosen + single.chosen, joint))
        beam = sorted(beam + longer, reverse=True)[:BEAM]
    return sorted({*beam, *singles, UNCHANGED}, reverse=True)


def posteriors(lattice: Lattice, hypotheses: Sequence[Hypothesis]) -> dict[Edit, float]:
    """Each edit's share of the probability in an n-best list."""
    masses = [math.exp(hypothesis.score - hypotheses[0].score) for hypothesis in hypotheses]
    total, shares = sum(masses), [0.0] * len(lattice.edits)
    for hypothesis, mass in zip(hypotheses, masses, strict=True):
        for index in hypothesis.chosen:
            shares[index] += mass
    return {edit: share / total for edit, share in zip(lattice.edits, shares, strict=True)}
