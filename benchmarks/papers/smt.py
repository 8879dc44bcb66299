"""The Lang-8 slides' two claims: characters beat words, and a larger corpus is better."""

import random
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

import kenlm
import rjieba
from sudachipy import Dictionary

import engine
from benchmarks.papers.bench import Bench, Table
from benchmarks.papers.smt_words import WordProposer, Words
from engine.bundle import Bundle
from engine.corpus.pairs import corpus_files
from engine.corpus.references import Item, read_items
from engine.evaluation.bleu import character_bleu
from engine.evaluation.candidates import false_alarms
from engine.evaluation.edits import BETA, score_edits
from engine.evaluation.results import Results, at_threshold
from engine.languages import LANGUAGES
from engine.ngram import write_ngrams
from engine.ngram.querying import open_ngrams
from engine.pipeline import Pipeline
from engine.result import THRESHOLDS, Check
from engine.smt.engine import SmtEngine
from engine.smt.lattice import FEATURES, Proposer
from engine.smt.phrases import PhraseTable
from engine.smt.training import synthetic
from engine.smt.tuning import tune
from engine.stages import EngineName
from engine.text.align import align
from engine.training.examples import Example
from engine.training.mix import Corpora
from engine.training.tables import correct_texts, phrase_table, table_examples

Row = list[str | float]

WRITTEN = Path(__file__).parents[2] / "corpora"
SEED = 1
PARTS = (8, 4, 2)
"""The smaller tables are from one sentence in each of these."""
CORRECT = "correct.txt"
MEASURES = ("BLEU", "F0.5", "F0.5, picky")


@dataclass(frozen=True)
class Study:
    """One language's comparison. The corpora are read, and each model made, only if a row is not cached."""

    bench: Bench
    code: str
    sets: dict[str, str]
    """Files of ``dev/``, by their names in the table."""
    split: Callable[[str], Iterable[str]]

    @cached_property
    def dev(self) -> dict[str, list[Item]]:
        files = self.sets | {CORRECT: CORRECT}
        return {name: read_items(self.bench.data / self.code / "dev" / file) for name, file in files.items()}

    @cached_property
    def sources(self) -> tuple[list[Path], list[Path], list[Path]]:
        data = self.bench.data / self.code
        return [data / "train"], [WRITTEN / self.code], [data / "text"]

    @cached_property
    def corpora(self) -> Corpora:
        return Corpora.read(LANGUAGES[self.code], *self.sources)

    @cached_property
    def synthetic(self) -> list[Example]:
        return synthetic(self.corpora, SEED)

    @cached_property
    def examples(self) -> list[Example]:
        """What `hongbi train` makes its tables of, shuffled."""
        examples = table_examples(self.corpora, self.synthetic)
        return random.Random(SEED).sample(examples, len(examples))

    @cached_property
    def texts(self) -> list[str]:
        return correct_texts(self.corpora, self.synthetic)

    @cached_property
    def table(self) -> PhraseTable:
        return phrase_table(self.examples)

    @cached_property
    def five_grams(self) -> kenlm.Model:
        return estimated(self.texts, 5)

    def words(self) -> Row:
        words = Words(self.split)
        coded = cache(words.coded)
        pairs = ((coded(example.text), coded(example.corrected)) for example in self.examples)
        table = PhraseTable.extract([(source, align(source, target)) for source, target in pairs])
        ngrams = estimated(list(map(coded, self.texts)), 3)
        return self.crossed(WordProposer(self.corpora.language, table, ngrams, words))

    def characters(self, order: int) -> Row:
        ngrams = self.five_grams if order == 5 else estimated(self.texts, order)
        return self.crossed(Proposer(self.corpora.language, self.table, ngrams))

    def smaller(self, part: int) -> Row:
        return self.crossed(Proposer(self.corpora.language, phrase_table(self.examples[::part]), self.five_grams))

    def crossed(self, proposer: Proposer) -> Row:
        """Each half of the sets is corrected with weights and thresholds that were tuned on the other."""
        halves = [[item for items in self.dev.values() for item in items[other::2]] for other in (1, 0)]
        correctors = [Pipeline([SmtEngine(proposer, tune(proposer, half), "smt")]) for half in halves]
        return self.measured(lambda index, text: correctors[index % 2].check(text, strictness="picky"))

    def shipped(self, name: EngineName) -> Row:
        corrector = engine.load(languages=[self.code], engine=name, many=True)
        return self.measured(lambda _, text: corrector.check(text, strictness="picky"))

    def measured(self, check: Callable[[int, str], Check]) -> Row:
        results = {
            name: [(item, check(index, item.source)) for index, item in enumerate(items)]
            for name, items in self.dev.items()
        }
        alarms = false_alarms(at_threshold(results.pop(CORRECT), THRESHOLDS["normal"]))
        return [*(figure for each in results.values() for figure in figures(each)), alarms]

    def tables(self) -> dict[str, Table]:
        files = [file for paths in self.sources for file in corpus_files(paths, (".tsv", ".jsonl", ".txt"))]

        def row(name: str, compute: Callable[[], Row], *more: str) -> Row:
            return list(self.bench.cached(f"smt-{self.code}-{name}", compute, *files, *FEATURES, *more))

        def sizes() -> Row:
            return [sum(len(example.edits) for example in self.examples[::part]) for part in (*PARTS, 1)]

        whole = row("characters5", lambda: self.characters(5))
        models: list[Row] = [
            ["Unchanged input", *self.measured(lambda _, text: Check(text, self.code, ()))],
            ["Word 3-gram", *row("words3", self.words)],
            ["Character 3-gram", *row("characters3", lambda: self.characters(3))],
            ["Character 5-gram", *whole],
        ]
        smaller = [row(f"part{part}", partial(self.smaller, part)) for part in PARTS]
        shares = zip([*(f"1/{part}" for part in PARTS), "All"], row("sizes", sizes), [*smaller, whole], strict=True)
        bundle = Bundle(LANGUAGES[self.code].model)
        for name in reversed(bundle.engines):
            found = row(name, partial(self.shipped, name), bundle.version)
            models.append([f"`{name}` as shipped{' (the default)' * (name == bundle.engines[0])}", *found])
        header = [f"{name} {measure}" for name in self.sets for measure in MEASURES] + ["False alarms"]
        return {
            f"{self.code}_units": Table(["Model", *header], models),
            f"{self.code}_size": Table(["Corpus", "Edits", *header], [[a, b, *rest] for a, b, rest in shares]),
        }


def figures(results: Results) -> Row:
    normal = at_threshold(results, THRESHOLDS["normal"])
    bleu = character_bleu([(item, check.corrected) for item, check in normal])
    return [bleu, score_edits(normal).f(BETA), score_edits(results).f(BETA)]


def estimated(texts: Sequence[str], order: int) -> kenlm.Model:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "ngrams.arpa.gz"
        write_ngrams(texts, path, order)
        return open_ngrams(path)


def speed(study: Study) -> Table:
    """By the processor's time, after a pass that loads what is loaded on first use."""
    corrector = engine.load(engine="smt")
    rows: list[Row] = []
    for name, items in study.dev.items():
        texts = [item.source for item in items]
        for text in texts[:100]:
            corrector.check(text)
        start = time.process_time()
        for text in texts:
            corrector.check(text)
        rate = round(len(texts) / (time.process_time() - start))
        rows.append([name, round(sum(map(len, texts)) / len(texts)), rate])
    return Table(["Set", "Characters in an item", "Items a second"], rows)


def studies(bench: Bench) -> list[Study]:
    sudachi = Dictionary().tokenizer(mode="A", fields={"pos"})
    japanese = {"Teacher": "teacher.tsv", "Learner": "learner.tsv"}
    return [
        Study(bench, "zh", {"MuCGEC": "MuCGEC_dev.txt"}, rjieba.cut),
        Study(bench, "ja", japanese, lambda text: (word.surface() for word in sudachi.tokenize(text))),
    ]


def tables(bench: Bench) -> dict[str, Table]:
    chinese, japanese = studies(bench)
    return {"speed": speed(chinese)} | chinese.tables() | japanese.tables()
