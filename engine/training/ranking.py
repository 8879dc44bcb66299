"""Fit the ranker on what the engine proposes for sentences that it was not trained on."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from engine.errors import InputError
from engine.neural.examiner import Examiner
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
    weight: float | Floats = 1.0


def label(examiner: Examiner, example: Example) -> Iterator[Labelled]:
    text = example.text
    made = {apply(text, [edit]) for edit in example.edits}
    spans = [
        (start, end)
        for start, end in segments(text, (0, len(text)))
        if not any(a < end and start < b for a, b in example.unsure)
    ]
    for evidence in examiner.evidence(text, spans):
        if evidence.rows is not None:
            yield Labelled(evidence.rows, [apply(text, [edit]) in made for edit in evidence.edits])


def save_rows(labelled: Sequence[Labelled], path: Path) -> None:
    """Numbers only: no sentence can be read back from them."""
    whole = _joined(labelled)
    np.savez_compressed(path, columns=whole.rows.astype(np.float16).T.copy(), right=whole.right)


def load_rows(path: Path) -> Labelled:
    with np.load(path) as stored:
        return Labelled(stored["columns"].T.astype(np.float32), stored["right"].tolist())


def _joined(labelled: Sequence[Labelled]) -> Labelled:
    weight = np.concatenate([np.full(len(part.right), part.weight) for part in labelled])
    return Labelled(np.concatenate([part.rows for part in labelled]), [y for p in labelled for y in p.right], weight)


def fit(labelled: Sequence[Labelled], seed: int) -> Ranker:
    """Several small networks, averaged into one wide one. Log loss leaves their scores calibrated."""
    if len({right for segment in labelled for right in segment.right}) < 2:
        raise InputError("The held-out sentences gave the ranker nothing to learn from; train on a larger corpus.")
    whole = _joined(labelled)
    rows = whole.rows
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
            ).fit(scaler.transform(rows), whole.right, sample_weight=whole.weight)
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
