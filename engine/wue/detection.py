"""Stage 1: does a clause hold a wrong word?"""

from typing import Any, Literal

from sklearn.ensemble import RandomForestClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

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
