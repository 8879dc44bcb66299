"""Fit the ranker on what the engine proposes for sentences that it was not trained on."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from engine.errors import InputError
from engine.neural.engine import NeuralEngine
from engine.neural.inputs import Floats
from engine.rank.ranker import Ranker
from engine.text.edit import apply
from engine.text.segments import segments
from engine.training.examples import Example

_MEMBERS, _HIDDEN, _EPOCHS = 5, 32, 12


@dataclass(frozen=True, slots=True)
class Labelled:
    """One segment's feature rows, and whether the corrector made each row's edit."""

    rows: Floats
    right: list[bool]


def label(engine: NeuralEngine, example: Example) -> Iterator[Labelled]:
    text = example.text
    made = {apply(text, [edit]) for edit in example.edits}
    spans = [
        (start, end)
        for start, end in segments(text, (0, len(text)))
        if not any(a < end and start < b for a, b in example.unsure)
    ]
    for evidence in engine.evidence(text, spans):
        if evidence.rows is not None:
            yield Labelled(evidence.rows, [apply(text, [edit]) in made for edit in evidence.edits])


def fit(labelled: Sequence[Labelled], seed: int) -> Ranker:
    """Several small networks, averaged into one wide one. Log loss leaves their scores calibrated."""
    right = np.array([label for segment in labelled for label in segment.right])
    if right.all() or not right.any():
        raise InputError("The held-out sentences gave the ranker nothing to learn from; train on a larger corpus.")
    rows = np.concatenate([segment.rows for segment in labelled])
    scaler = StandardScaler().fit(rows)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        members = [
            MLPClassifier(
                (_HIDDEN,),
                alpha=0.01,
                batch_size=min(256, len(rows)),
                learning_rate_init=2e-3,
                max_iter=_EPOCHS,
                random_state=seed + index,
            ).fit(scaler.transform(rows), right)
            for index in range(_MEMBERS)
        ]
    hidden = np.hstack([member.coefs_[0] for member in members]) / scaler.scale_[:, None]
    return Ranker(
        rows.min(0),
        rows.max(0),
        hidden,
        np.hstack([member.intercepts_[0] for member in members]) - scaler.mean_ @ hidden,
        np.hstack([member.coefs_[1][:, 0] for member in members]) / _MEMBERS,
        np.mean([member.intercepts_[1] for member in members], axis=0),
    )
