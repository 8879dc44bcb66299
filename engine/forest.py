"""Trees that scikit-learn fitted, as plain arrays: they are saved without pickle, and run with NumPy."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load, save


@dataclass(frozen=True, slots=True)
class Forest:
    """The arrays run over the nodes of all the trees. A leaf is both its own children."""

    roots: NDArray[np.int64]
    children: NDArray[np.int64]
    feature: NDArray[np.int64]
    threshold: NDArray[np.float64]
    shares: NDArray[np.float32]

    @classmethod
    def of(cls, fitted: Any) -> "Forest":
        """From a random forest, or from bagged trees that each saw some of the features."""
        trees = [each.tree_ for each in fitted.estimators_]
        seen = getattr(fitted, "estimators_features_", [np.arange(fitted.n_features_in_)] * len(trees))
        roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
        children = [np.stack([tree.children_left, tree.children_right], 1) for tree in trees]
        closed = [np.where(each < 0, np.arange(len(each))[:, None], each) for each in children]
        return cls(
            roots,
            np.concatenate([each + root for each, root in zip(closed, roots, strict=True)]),
            np.concatenate([columns[tree.feature.clip(0)] for tree, columns in zip(trees, seen, strict=True)]),
            np.concatenate([tree.threshold for tree in trees]),
            np.concatenate([tree.value[:, 0] for tree in trees], dtype=np.float32),
        )

    @classmethod
    def load(cls, path: Path) -> "Forest":
        return cls(**load(path.read_bytes()))

    def save(self, path: Path) -> None:
        path.write_bytes(save(asdict(self)))

    def chances(self, row: NDArray[np.float32]) -> list[float]:
        """Of each class, in scikit-learn's order."""
        nodes = self.roots
        while True:
            deeper = self.children[nodes, (row[self.feature[nodes]] > self.threshold[nodes]).astype(int)]
            if not (deeper > nodes).any():
                chances: list[float] = self.shares[nodes].mean(0).tolist()
                return chances
            nodes = np.maximum(deeper, nodes)
