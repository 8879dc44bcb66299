"""The paper's seven classifiers, by scikit-learn in place of Weka, and its cross-validation."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from scipy.sparse import csr_matrix
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from engine.diagnosis.sentences import Sentence
from engine.diagnosis.trigrams import Features
from engine.errors import InputError
from engine.text.edit import Kind

FOLDS = 8
SUBMITTED = "random feature subspace"
"""The paper's best run on the test set, and so the engine's classifier."""


def _tree(seed: int) -> Any:
    return DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2, random_state=seed)


CLASSIFIERS: dict[str, Callable[[int], Any]] = {
    "maximum entropy": lambda _: LogisticRegression(max_iter=1000),
    "SVM": lambda seed: LinearSVC(random_state=seed),
    "naive Bayes": lambda _: MultinomialNB(),
    "decision tree": _tree,
    SUBMITTED: lambda seed: BaggingClassifier(_tree(seed), 10, max_features=0.5, bootstrap=False, random_state=seed),
    "random forest": lambda seed: RandomForestClassifier(30, criterion="entropy", random_state=seed),
    "AdaBoost": lambda seed: AdaBoostClassifier(_tree(seed), n_estimators=10, random_state=seed),
}
"""Each takes a seed."""


@dataclass(frozen=True, slots=True)
class Fitted:
    """``detector`` tells wrong sentences from correct ones; ``identifier`` saw the wrong ones only."""

    features: Features
    detector: Any
    identifier: Any

    @classmethod
    def to(cls, sentences: Sequence[Sentence], classifier: str, probability: bool, seed: int) -> "Fitted":
        features = Features.of((sentence.text for sentence in sentences), probability)
        if not features.frequencies:
            raise InputError("The corpus has too few wrong sentences with corrections to learn from; give more.")
        rows, wrong = csr_matrix(features.rows([s.text for s in sentences])), [bool(s.type) for s in sentences]
        detector = CLASSIFIERS[classifier](seed).fit(rows, wrong)
        identifier = CLASSIFIERS[classifier](seed).fit(rows[wrong], [s.type for s in sentences if s.type])
        return cls(features, detector, identifier)

    def types(self, texts: Sequence[str]) -> list[Kind | None]:
        rows = csr_matrix(self.features.rows(texts))
        verdicts = zip(self.detector.predict(rows), self.identifier.predict(rows).tolist(), strict=True)
        return [kind if wrong else None for wrong, kind in verdicts]


def cross_validate(
    sentences: Sequence[Sentence], classifier: str, probability: bool, seed: int
) -> Iterator[tuple[Sentence, Kind | None]]:
    """Each sentence with its type, as found by a model that saw nothing of its family."""
    folds = GroupKFold(FOLDS, shuffle=True, random_state=seed)
    for train, test in folds.split(sentences, groups=[sentence.family for sentence in sentences]):
        fitted = Fitted.to([sentences[at] for at in train], classifier, probability, seed)
        held_out = [sentences[at] for at in test]
        yield from zip(held_out, fitted.types([sentence.text for sentence in held_out]), strict=True)
