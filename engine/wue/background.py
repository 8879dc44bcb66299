"""Making the resources, each once, from the correct text and the training units' corrected sentences."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cached_property, partial
from pathlib import Path
from typing import get_args

import numpy as np
import torch

from engine.bundle import digest
from engine.corpus.pairs import corpus_files, lines, read_pairs
from engine.ngram import write_ngrams
from engine.parsing.parser import Parser
from engine.stages import Job
from engine.text.edit import Edit
from engine.text.view import View
from engine.wue.clauses import runs
from engine.wue.context import Context2vec
from engine.wue.counts import ORDER, WordCounts
from engine.wue.dataset import Sentence, sentences_of, split_of
from engine.wue.embeddings import Embedding, train_vectors
from engine.wue.gru import GruModel
from engine.wue.lexicon import Lexicon
from engine.wue.recipe import Recipe
from engine.wue.resources import CONTEXT, COUNTS, GRU, LEXICON, NGRAMS, Resources, vectors_file
from engine.wue.sampling import Progress
from engine.wue.storage import once, read_json, write_json, write_weights

_SENTENCES, _TEXT = "sentences.json", "text.json"
_HELD_AT_MOST = 0.1


class Sources:
    """The same files, segmenter, recipe and seed find their earlier work among the job's checkpoints."""

    def __init__(self, job: Job, parser: Parser, recipe: Recipe) -> None:
        self._job, self._parser, self._recipe = job, parser, recipe
        self._corpus, self._text = corpus_files(job.corpus, (".tsv", ".jsonl")), corpus_files(job.text, (".txt",))
        # Reading comes first, so that a bad file is named before any work is done.
        self._pairs = [pair for path in self._corpus for pair in read_pairs(path)]
        self._lines = [line for path in self._text for _, line in lines(path)]
        settings = repr((recipe, job.seed, job.language.code, parser.models.version("tokenize")))
        self.folder = job.checkpoints / f"wue-{digest(settings, *self._corpus, *self._text)}"
        self.resources = Resources(self.file, recipe)
        self._writers: dict[str, Callable[[Path, Progress], None]] = {
            _SENTENCES: self._write_sentences,
            _TEXT: self._write_text,
            LEXICON: lambda path, _: write_json(path, asdict(Lexicon.of(self.background, job.language, recipe))),
            COUNTS: lambda path, _: WordCounts.of(self.background).save(path),
            NGRAMS: self._write_ngrams,
            CONTEXT: partial(self._write_network, Context2vec),
            GRU: partial(self._write_network, GruModel),
            **{vectors_file(kind): partial(self._write_vectors, kind) for kind in get_args(Embedding)},
        }

    def file(self, name: str) -> Path:
        def told(done: int, total: int) -> None:
            self._job.report(f"Making {name}", done, total, "")

        return once(self.folder / name, lambda path: self._writers[name](path, told))

    @cached_property
    def sentences(self) -> list[Sentence]:
        rows = read_json(self.file(_SENTENCES))
        return [Sentence(unit, words, [Edit(*e) for e in undo], unsure) for unit, words, undo, unsure in rows]

    @cached_property
    def held_text(self) -> list[list[str]]:
        """Correct sentences that no model has seen."""
        held: list[list[str]] = read_json(self.file(_TEXT))["held"]
        return held

    @cached_property
    def background(self) -> list[Sequence[str]]:
        text: list[Sequence[str]] = read_json(self.file(_TEXT))["clauses"]
        return text + [clause for clauses in self._taught.values() for clause in clauses]

    def counts_for(self, unit: int) -> WordCounts:
        return self.resources.counts.without(self._taught.get(unit, ()))

    @cached_property
    def _taught(self) -> dict[int, list[Sequence[str]]]:
        clauses: dict[int, list[Sequence[str]]] = defaultdict(list)
        for sentence in self.sentences:
            if split_of(sentence.unit) == "training":
                clauses[sentence.unit] += sentence.clauses
        return clauses

    def _write_sentences(self, path: Path, told: Progress) -> None:
        told(0, 1)
        write_json(path, sentences_of(self._pairs, self._job.language, self._parser))
        told(1, 1)

    def _write_text(self, path: Path, told: Progress) -> None:
        told(0, 1)
        texts = list(dict.fromkeys(self._job.language.fold(View.of(line).text) for line in self._lines))
        random.Random(self._job.seed).shuffle(texts)
        cut, held = self._parser.words(texts), min(self._recipe.held_sentences, int(_HELD_AT_MOST * len(texts)))
        clauses = [words[run.start : run.stop] for words in cut[held:] for run in runs(words)]
        write_json(path, {"held": cut[:held], "clauses": clauses})
        told(1, 1)

    def _write_ngrams(self, path: Path, told: Progress) -> None:
        write_ngrams(self.background, path, ORDER, (0, 0, 1))
        told(1, 1)

    def _write_vectors(self, kind: Embedding, path: Path, told: Progress) -> None:
        background, lexicon = self.background, self.resources.lexicon
        torch.manual_seed(self._job.seed)
        np.save(path, train_vectors(kind, background, lexicon, self._recipe, told))

    def _write_network(self, kind: type[Context2vec | GruModel], path: Path, told: Progress) -> None:
        background, lexicon = self.background, self.resources.lexicon
        torch.manual_seed(self._job.seed)
        network = kind(lexicon, self._recipe)
        network.fit(background, told)
        write_weights(path, network)
