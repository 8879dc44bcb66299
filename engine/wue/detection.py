"""Stage 1: does a clause hold a wrong word?"""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from safetensors.numpy import load_file, save_file
from sklearn.ensemble import RandomForestClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from engine.ngram.counts import Ints
from engine.wue.lexicon import Floats
from engine.wue.recipe import Recipe

Classifier = Literal["tree", "forest", "svm", "network"]


def classifier(kind: Classifier, recipe: Recipe, seed: int) -> Any:
    """Not yet fitted. The last two see their features standardised."""
    match kind:
        case "tree":
            return DecisionTreeClassifier(max_depth=5, min_samples_leaf=20, random_state=seed)
        case "forest":
            return RandomForestClassifier(recipe.trees, min_samples_leaf=5, random_state=seed)
        case "svm":
            return make_pipeline(StandardScaler(), SVC())
        case "network":
            network = MLPClassifier((64, 32), early_stopping=True, n_iter_no_change=4, random_state=seed)
            return make_pipeline(StandardScaler(), network)


@dataclass(frozen=True, slots=True)
class Forest:
    """A fitted random forest as plain arrays over all its nodes. A leaf is both its own children."""

    roots: Ints
    children: Ints
    feature: Ints
    threshold: np.ndarray
    wrong: np.ndarray

    @classmethod
    def of(cls, fitted: Any) -> "Forest":
        trees = [each.tree_ for each in fitted.estimators_]
        roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
        children = [np.stack([tree.children_left, tree.children_right], 1) for tree in trees]
        closed = [np.where(each < 0, np.arange(len(each))[:, None], each) for each in children]
        return cls(
            roots,
            np.concatenate([each + root for each, root in zip(closed, roots, strict=True)]),
            np.concatenate([tree.feature.clip(0) for tree in trees]),
            np.concatenate([tree.threshold for tree in trees]),
            np.concatenate([tree.value[:, 0, 1] for tree in trees]),
        )

    @classmethod
    def load(cls, path: Path) -> "Forest":
        return cls(**load_file(path))

    def save(self, path: Path) -> None:
        save_file(asdict(self), path)

    def chance(self, row: Floats) -> float:
        """That the clause is wrong, if half of all clauses are."""
        nodes = self.roots
        while True:
            deeper = self.children[nodes, (row[self.feature[nodes]] > self.threshold[nodes]).astype(int)]
            if not (deeper > nodes).any():
                return float(self.wrong[nodes].mean())
            nodes = np.maximum(deeper, nodes)
