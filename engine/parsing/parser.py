"""Stanza's three models, called on many short texts at once. Its own pipeline costs more than compact models do."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import regex
import torch
from stanza.models.common.doc import Document
from stanza.models.common.foundation_cache import FoundationCache
from stanza.models.depparse import data as depparse_data
from stanza.models.depparse import trainer as depparse_trainer
from stanza.models.depparse.utils import predict_dataset
from stanza.models.pos import data as pos_data
from stanza.models.pos import trainer as pos_trainer
from stanza.models.tokenization import trainer as tokenize_trainer
from stanza.models.tokenization.data import TokenizationDataset
from stanza.models.tokenization.utils import predict

from engine.parsing.models import Files, Models

_Given = TypeVar("_Given", bound=Sequence[str])
_Part = TypeVar("_Part")

_BLANK = regex.compile(r"[\s\p{Cc}\p{Cf}\p{Z}]")
"""Stanza drops these, or ends a text at them; it is shown a comma instead."""
_CHUNK, _BATCH_TEXTS, _BATCH_WORDS, _LONGEST = 2048, 128, 2000, 1000


@dataclass(frozen=True, slots=True)
class Word:
    """``tag`` is the fine, Penn-style tag, and ``upos`` the universal one.

    ``head`` counts the sentence's words from 1, with 0 for the root. Only ``Parser.parse`` sets it and ``relation``.
    """

    text: str
    tag: str
    upos: str
    head: int = 0
    relation: str = ""


class Parser:
    """For the folded text of a view. Each model is opened on first use. Safe to call from several threads."""

    def __init__(self, models: Models) -> None:
        self.models = models
        self._shared = FoundationCache(local_files_only=True)
        self._lock = threading.Lock()

    @classmethod
    def open(cls, folder: Path, language: str) -> "Parser":
        """From a folder that ``Models.copy_to`` or ``stanza.download`` filled. It never uses the network."""
        return cls(Models.find(folder, language))

    def words(self, texts: Sequence[str]) -> list[list[str]]:
        """Each text's words, which join up to exactly that text."""
        return self._each(self._words, texts)

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[Word]]:
        return self._each(self._tag, sentences)

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[list[Word]]:
        """Tags and dependencies. Each sentence is one tree."""
        return self._each(self._parse, sentences)

    def _each(
        self, step: Callable[[list[_Given]], Iterator[list[_Part]]], given: Sequence[_Given]
    ) -> list[list[_Part]]:
        """Equal lengths go together, to spare padding. Empty ones, which stanza would drop, give nothing."""
        order = sorted((at for at, each in enumerate(given) if each), key=lambda at: len(given[at]))
        results: list[list[_Part]] = [[] for _ in given]
        with self._lock, torch.no_grad():
            for chunk in (order[start : start + _CHUNK] for start in range(0, len(order), _CHUNK)):
                for at, result in zip(chunk, step([given[at] for at in chunk]), strict=True):
                    results[at] = result
        return results

    def _words(self, texts: list[str]) -> Iterator[list[str]]:
        model, joined = self._tokenizer, "\n\n".join(_BLANK.sub("，", text) for text in texts)
        data = TokenizationDataset(
            model.args, input_text=joined, vocab=model.vocab, evaluation=True, dictionary=model.dictionary
        )
        labels, _ = predict(model, data, _BATCH_TEXTS, _LONGEST, use_regex_tokens=False, num_workers=0)
        for text, ends in zip(texts, labels, strict=True):
            yield [text[start:end] for start, end in pairwise([0, *(ends.nonzero()[0] + 1).tolist()])]

    def _tags(self, sentences: list[Sequence[str]]) -> list[list[dict[str, Any]]]:
        """As stanza's documents hold them. Chinese does not inflect, so a word is its own lemma."""
        model, pretrain = self._tagger
        rows = [[{"id": at, "text": word, "lemma": word} for at, word in enumerate(words, 1)] for words in sentences]
        data = pos_data.Dataset(Document(rows), model.args, pretrain, vocab=model.vocab, evaluation=True)
        for batch in data.to_loader(batch_size=_BATCH_TEXTS):
            for index, tags in zip(batch.idx, model.predict(batch), strict=True):
                for row, columns in zip(rows[index], tags, strict=True):
                    row.update(zip(("upos", "xpos", "feats"), columns, strict=True))
        return rows

    def _tag(self, sentences: list[Sequence[str]]) -> Iterator[list[Word]]:
        return ([_word(row) for row in rows] for rows in self._tags(sentences))

    def _parse(self, sentences: list[Sequence[str]]) -> Iterator[list[Word]]:
        (model, pretrain), tagged = self._parser, self._tags(sentences)
        data = depparse_data.DataLoader(
            Document(tagged), _BATCH_WORDS, model.args, pretrain, model.vocab, evaluation=True, sort_during_eval=True
        )
        for rows, arcs in zip(tagged, predict_dataset(model, data), strict=True):
            yield [_word(row, int(head), relation) for row, (head, relation) in zip(rows, arcs, strict=True)]

    @cached_property
    def _tokenizer(self) -> Any:
        with self.models.opening("tokenize") as files:
            return tokenize_trainer.Trainer(model_file=str(files["tokenize"]), **self._options(files))

    @cached_property
    def _tagger(self) -> tuple[Any, Any]:
        with self.models.opening("pos") as files:
            vectors = self._pretrain(files)
            return pos_trainer.Trainer(model_file=str(files["pos"]), pretrain=vectors, **self._options(files)), vectors

    @cached_property
    def _parser(self) -> tuple[Any, Any]:
        with self.models.opening("depparse") as files:
            vectors = self._pretrain(files)
            return depparse_trainer.Trainer.load(str(files["depparse"]), vectors, **self._options(files)), vectors

    def _pretrain(self, files: Files) -> Any:
        return self._shared.load_pretrain(str(files["pretrain"])) if "pretrain" in files else None

    def _options(self, files: Files) -> dict[str, Any]:
        """The character models' paths are always given, so that those saved in the model are never followed."""
        paths = {side: files.get(f"{side}_charlm") for side in ("forward", "backward")}
        args = {f"charlm_{side}_file": path and str(path) for side, path in paths.items()}
        return {"args": args, "device": "cpu", "foundation_cache": self._shared}


def _word(row: dict[str, Any], head: int = 0, relation: str = "") -> Word:
    """A treebank without fine tags leaves the universal ones to stand in."""
    return Word(row["text"], row["upos"] if row["xpos"] == "_" else row["xpos"], row["upos"], head, relation)
