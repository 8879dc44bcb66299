"""The three stages and the default engine, on the same items: the thesis's procedure applied to CGED 2020."""

import math
from dataclasses import astuple

import numpy as np

import engine
from benchmarks.papers.wue_study import Study
from engine.corpus.pairs import Pair, lines
from engine.corpus.record import Record
from engine.corpus.sgml import read_sgml
from engine.text.edit import Edit
from engine.text.segments import Span, segments
from engine.wue.dataset import Case, Item, balanced, cases_of, items_of, sentences_of
from engine.wue.reranking import rank_of

_MOST = 600


class Contest:
    """A result has stage 1's scores for ``sample``, stage 2's ranks for ``cases``, and stage 3's for ``answerable``."""

    def __init__(self, study: Study) -> None:
        self._study, self._shop = study, study.shop
        self.usable = [item for item in map(Item.from_row, study.cached("cged", self._items)) if item.usable]
        self.sample, self.cases = balanced(self.usable, 0, _MOST), cases_of(self.usable)
        self.answerable = [case for case in self.cases if case.answer in study.lexicon.places]

    def _items(self) -> list[tuple]:
        entries = read_sgml(lines(self._study.bench.data / "zh/dev/cged2020/test_truth_2020mk.xml", "gb18030"))
        pairs = [Pair(entry.source, entry.target) for _, entry in entries if isinstance(entry, Record)]
        tools = self._shop.job.language, self._shop.parser
        return [astuple(item) for item in items_of(sentences_of(pairs, *tools), *tools)]

    def ours(self) -> list[list[float]]:
        def compute() -> list[list[float]]:
            study, stages, counts = self._study, self._shop.stages, self._shop.resources.counts
            return [
                [stages.suspicion(item.clause, counts) for item in self.sample],
                [stages.locator.rank(case, counts) for case in self.cases],
                study.combined(self.answerable, study.model_ranks("KenLM", self.answerable), stages.weight),
            ]

        return self._study.cached("cged-ours", compute)

    def default(self) -> list[list[float]]:
        steps = {
            "detection": self._detected,
            "location": lambda: [self._located(case) for case in self.cases],
            "correction": lambda: [self._corrected(case) for case in self.answerable],
        }
        version = self._study.bench.default_version
        return [self._study.cached(f"cged-default-{name}", step, version) for name, step in steps.items()]

    def _detected(self) -> list[float]:
        texts = list(dict.fromkeys(item.sentence for item in self.sample))
        checks = dict(zip(texts, engine.check_all(self._study.bench.default, texts), strict=True))
        return [
            max(s.score for s in checks[i.sentence].segments if s.start < i.clause.end and i.clause.start < s.end)
            for i in self.sample
        ]

    def _located(self, case: Case) -> int:
        """It is made to propose edits for the clause, and a word scores the chances of those that change it."""
        text, clause = case.item.sentence, case.item.clause
        own = [span for span in segments(text, (0, len(text))) if span[0] < clause.end and clause.start < span[1]]
        span = own[0][0], own[-1][1]
        (finding,) = self._study.bench.default.engines["zh"].examine(text, [span], span)
        scores = [sum(chance * _part(edit, word) for edit, chance in finding.chances.items()) for word in clause.spans]
        return rank_of(case.position, np.negative(scores))

    def _corrected(self, case: Case) -> float:
        fix = case.item.fix
        found = self._study.bench.default.engines["zh"].suggest(case.item.sentence, fix.start, fix.end)
        return next((rank for rank, (word, _) in enumerate(found, 1) if word == case.answer), math.inf)


def _part(edit: Edit, word: Span) -> float:
    """An edit is shared among the characters that it changes; an insertion, between its two neighbours."""
    start, end = (edit.start, edit.end) if edit.start < edit.end else (edit.start - 1, edit.end + 1)
    return max(0, min(end, word[1]) - max(start, word[0])) / (end - start)
