"""The thesis's experiments on the stand-in data set. Each result is kept, so a run resumes where it stopped."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.papers.bench import Bench
from engine.parsing.sources import parser_for
from engine.wue import stages
from engine.wue.correction import CorrectionModel, Feature
from engine.wue.dataset import Case, Item, balanced
from engine.wue.detection import Classifier, classifier
from engine.wue.features import matrix
from engine.wue.lexicon import Floats
from engine.wue.location import Design
from engine.wue.recipe import Recipe
from engine.wue.reranking import harmonic, rank_of, ranks, tuned_weight
from engine.wue.training import Workshop

FOLDS, GRID = 10, 1000
"""The whole grid of classifiers and features is run on so many clauses of each class."""


class Study:
    def __init__(self, bench: Bench) -> None:
        data = bench.data / "zh"
        job = bench.job("wue", [data / "train/hsk.tsv.gz"], text=[data / "text"])
        self.bench, self.shop = bench, Workshop(job, parser_for(job), Recipe())
        self.lexicon, self._described = self.shop.resources.lexicon, {}
        self.usable = [item for item in self.shop.items if item.usable]
        self._model_ranks = cache(self._rank_by_model)

    def cached(self, name: str, compute: Callable[[], Any], *settings: object) -> Any:
        folder = self.shop.folder
        return self.bench.cached(f"wue-{name}", compute, folder.parent.name, folder.name, repr(settings))

    def sample(self, kind: str | None = None, most: int | None = None) -> list[Item]:
        """Balanced, with errors of one kind or of both."""
        return balanced([item for item in self.usable if item.kind in (None, kind or item.kind)], 0, most)

    def detected(self, model: Classifier, sets: str, kind: str | None = None, most: int | None = None) -> list[bool]:
        """For each of the sample, from the fold that leaves its unit out."""

        def compute() -> list[bool]:
            items = self.sample(kind, most)
            self._described |= {id(i): self.shop.described(i) for i in items if id(i) not in self._described}
            rows, wrong = matrix((self._described[id(item)] for item in items), sets), [bool(i.fix) for i in items]
            folds, units = GroupKFold(FOLDS, shuffle=True, random_state=0), [item.unit for item in items]
            unfitted = classifier(model, self.shop.recipe, 0)
            return cross_val_predict(unfitted, rows, wrong, groups=units, cv=folds).tolist()

        return self.cached("detection", compute, model, sets, kind, most)

    def located(self, design: Design) -> list[int]:
        """The wrong word's rank in each test clause."""

        def compute() -> list[int]:
            locator = self.shop.stages.locator if design == stages.LOCATING else self.shop.locator(design)
            return [locator.rank(case, self.shop.resources.counts) for case in self.shop.cases("test")]

        return self.cached("location", compute, design)

    def baseline(self, model: str) -> list[int]:
        """The right word's rank for each test clause, as are the next two."""

        def compute() -> list[int]:
            return self._of_answers(self.shop.answerable("test"), self._model_ranks(model, "test"))

        return self.cached("baseline", compute, model)

    def corrected(self, features: tuple[Feature, ...]) -> list[int]:
        def compute() -> list[int]:
            cases, own = self.shop.answerable("test"), features == stages.CORRECTING
            corrector = self.shop.stages.corrector if own else self.shop.corrector(features)
            return self._of_answers(cases, self._vector_ranks(corrector, cases))

        return self.cached("correction", compute, features)

    def reranked(self, model: str) -> tuple[float, list[int]]:
        """With the model's weight, which is tuned on the validation clauses."""

        def compute() -> tuple[float, list[int]]:
            corrector, held = self.shop.stages.corrector, self.shop.answerable("validation")
            answers = (self.lexicon.places[case.answer] for case in held)
            both = self._model_ranks(model, "validation"), self._vector_ranks(corrector, held)
            weight = tuned_weight(list(zip(*both, answers, strict=True)))
            return weight, self.combined(self.shop.answerable("test"), self._model_ranks(model, "test"), weight)

        return self.cached("reranking", compute, model)

    def combined(self, cases: Sequence[Case], model_ranks: Sequence[Floats], weight: float) -> list[int]:
        both = zip(model_ranks, self._vector_ranks(self.shop.stages.corrector, cases), strict=True)
        return self._of_answers(cases, [harmonic(model, vector, weight) for model, vector in both])

    def model_ranks(self, model: str, cases: Sequence[Case]) -> list[Floats]:
        scores = self._models[model]
        return [ranks(scores(case.item.clause.words, case.position), self.lexicon, case.wrong) for case in cases]

    def _rank_by_model(self, model: str, split: str) -> list[Floats]:
        return self.model_ranks(model, self.shop.answerable(split))

    @cached_property
    def _models(self) -> dict[str, Callable[[Sequence[str], int], Floats]]:
        resources = self.shop.resources
        return {
            "KenLM": lambda *place: resources.ngrams.scores(*place),
            "GRU": lambda *place: resources.gru.scores(*place),
            "context2vec": lambda *place: resources.context.cosines(*place),
        }

    def _vector_ranks(self, corrector: CorrectionModel, cases: Sequence[Case]) -> list[Floats]:
        return [ranks(corrector.cosines(case.item.clause, case.position), self.lexicon, case.wrong) for case in cases]

    def _of_answers(self, cases: Sequence[Case], ranked: Sequence[Floats]) -> list[int]:
        return [rank_of(self.lexicon.places[case.answer], each) for case, each in zip(cases, ranked, strict=True)]
