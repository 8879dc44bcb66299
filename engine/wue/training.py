"""A whole model from corpora. Each part is a file among the checkpoints, so a run resumes after the last it made."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

import torch

from engine.bundle import drafted
from engine.errors import InputError
from engine.forest import Forest
from engine.parsing.parser import Parser
from engine.parsing.sources import parser_for
from engine.stages import Job
from engine.wue import stages
from engine.wue.background import Sources
from engine.wue.calibration import Calibration, Rows
from engine.wue.clauses import Clause, clauses_of
from engine.wue.correction import CorrectionModel, Feature
from engine.wue.dataset import Case, Item, Split, balanced, cases_of, items_of, split_of
from engine.wue.detection import classifier
from engine.wue.examiner import Examiner
from engine.wue.features import Described, matrix
from engine.wue.location import Design, Locator
from engine.wue.recipe import Recipe
from engine.wue.reranking import ranks, tuned_weight
from engine.wue.storage import once, read_json, write_json, write_weights

_ITEMS = "items.json"


def train(job: Job) -> None:
    Workshop(job, parser_for(job), Recipe()).write_model()


class Workshop:
    """The data set, and the stages trained on it: those that a model holds, and any other to compare them with."""

    def __init__(self, job: Job, parser: Parser, recipe: Recipe) -> None:
        self.job, self.parser, self.recipe = job, parser, recipe
        self.sources = Sources(job, parser, recipe)
        self.resources = self.sources.resources
        self.folder = self.sources.folder / parser.models.version()
        self.stages = stages.Stages(self._file, self.resources)
        self._writers: dict[str, Callable[[Path], None]] = {
            _ITEMS: self._write_items,
            stages.LABELS: self._write_labels,
            stages.FOREST: self._write_forest,
            stages.LOCATOR: lambda path: write_weights(path, self.locator(stages.LOCATING)),
            stages.CORRECTOR: lambda path: write_weights(path, self.corrector(stages.CORRECTING)),
            stages.WEIGHT: self._write_weight,
            stages.CALIBRATION: self._write_calibration,
        }

    def write_model(self) -> None:
        self.cases("validation")  # A corpus that is too small is refused before the long work.
        files = [self._file(name) for name in stages.FILES]
        with drafted(self.job.out, self.job.checkpoints) as draft:
            for file in files:
                shutil.copyfile(file, draft.folder / file.name)
            self.parser.models.copy_to(draft.folder / stages.PARSER)
            draft.finish(self.job.language.code, ["wue"], recipe=asdict(self.recipe))

    def _file(self, name: str) -> Path:
        def write(path: Path) -> None:
            self.job.report(f"Making {name}", 0, 1, "")
            self._writers[name](path)
            self.job.report(f"Making {name}", 1, 1, "")

        return once(self.folder / name, write) if name in self._writers else self.sources.file(name)

    @cached_property
    def items(self) -> list[Item]:
        return [Item.from_row(row) for row in read_json(self._file(_ITEMS))]

    def usable(self, split: Split) -> list[Item]:
        return [item for item in self.items if item.usable and split_of(item.unit) == split]

    def cases(self, split: Split) -> list[Case]:
        """For stage 2."""
        return _enough(cases_of(self.usable(split)))

    def answerable(self, split: Split) -> list[Case]:
        """For stage 3: the right word must be a candidate."""
        return _enough([case for case in self.cases(split) if case.answer in self.resources.lexicon.places])

    def described(self, item: Item) -> Described:
        return self.stages.features.of(item.clause, self.sources.counts_for(item.unit))

    def locator(self, design: Design) -> Locator:
        torch.manual_seed(self.job.seed)
        locator = Locator(design, self.resources, self.stages.labels["tags"])
        locator.fit(self.cases("training"), self.cases("validation"), self.sources.counts_for)
        return locator

    def corrector(self, features: Sequence[Feature]) -> CorrectionModel:
        torch.manual_seed(self.job.seed)
        corrector = CorrectionModel(features, self.resources, self.stages.labels["tags"])
        corrector.fit(self.answerable("training"), self.answerable("validation"))
        return corrector

    def _write_items(self, path: Path) -> None:
        write_json(path, items_of(self.sources.sentences, self.job.language, self.parser))

    def _write_labels(self, path: Path) -> None:
        clauses = [item.clause for item in self.usable("training")]
        tags, relations = {tag for c in clauses for tag in c.tags}, {arc[0] for c in clauses for arc in c.arcs}
        write_json(path, {"tags": sorted(tags), "relations": sorted(relations)})

    def _write_forest(self, path: Path) -> None:
        if not (items := balanced(self.usable("training"), self.job.seed)):
            raise InputError("The corpus has no clause of five words that was left unchanged; add correct sentences.")
        rows, wrong = matrix(map(self.described, items), stages.DETECTING), [bool(item.fix) for item in items]
        Forest.of(classifier("forest", self.recipe, self.job.seed).fit(rows, wrong)).save(path)

    def _write_weight(self, path: Path) -> None:
        lexicon, ngrams, corrector = self.resources.lexicon, self.resources.ngrams, self.stages.corrector
        ranked = [
            (
                ranks(ngrams.scores(case.item.clause.words, case.position), lexicon, case.wrong),
                ranks(corrector.cosines(case.item.clause, case.position), lexicon, case.wrong),
                lexicon.places[case.answer],
            )
            for case in self.answerable("validation")
        ]
        write_json(path, tuned_weight(ranked))

    def _write_calibration(self, path: Path) -> None:
        """On clauses of any length, as users write them, that no stage was trained on."""
        examiner = Examiner(self.stages, self.job.language)

        def rows(text: str, clauses: Sequence[Clause]) -> Rows:
            scope = examiner.scope(text)
            return {edit: row for c in clauses for edit, row in examiner.evidence(c, scope, (0, c.end)).rows.items()}

        items = [item for item in self.items if split_of(item.unit) == "validation"]
        held = self.sources.held_text
        native = [rows("".join(w), clauses_of(p)) for w, p in zip(held, self.parser.parse(held), strict=True)]
        learners = [rows(item.sentence, [item.clause]) for item in items if not item.fix]
        wrong = [(rows(item.sentence, [item.clause]), item.fix) for item in items if item.fix]
        write_json(path, asdict(Calibration.fit(wrong, [native, learners])))


def _enough(cases: list[Case]) -> list[Case]:
    if not cases:
        raise InputError("The corpus is too small: give some hundreds of sentences in which one word was replaced.")
    return cases
