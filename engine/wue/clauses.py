"""The thesis's segments: the runs of words between punctuation marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

import regex

from engine.parsing.parser import Word
from engine.text.segments import Span

_MARKS = regex.compile(r"[\p{P}\p{S}\p{Z}\p{C}\s]+")

Arc = tuple[str, str, str, bool]
"""A relation, its two words in the order of the sentence, and whether both are in the clause."""


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    words: Sequence[str]
    tags: Sequence[str]
    arcs: Sequence[Arc] = ()

    @property
    def spans(self) -> list[Span]:
        return spans_of(self.words, self.start)

    @property
    def end(self) -> int:
        return self.start + sum(map(len, self.words))


def spans_of(words: Sequence[str], start: int = 0) -> list[Span]:
    return list(pairwise(accumulate(map(len, words), initial=start)))


def runs(words: Sequence[str]) -> list[range]:
    """The places of each clause's words."""
    groups = (list(run) for mark, run in groupby(range(len(words)), lambda at: _is_mark(words[at])) if not mark)
    return [range(run[0], run[-1] + 1) for run in groups]


def _is_mark(word: str) -> bool:
    return _MARKS.fullmatch(word) is not None


def clauses_of(sentence: Sequence[Word]) -> list[Clause]:
    words = [word.text for word in sentence]
    spans = spans_of(words)
    heads = ((w.relation, at, w.head - 1) for at, w in enumerate(sentence) if w.head and not _is_mark(w.text))
    links = [(name, min(at, head), max(at, head)) for name, at, head in heads]
    return [
        Clause(
            spans[run.start][0],
            words[run.start : run.stop],
            [sentence[at].tag for at in run],
            [(name, words[a], words[b], a in run and b in run) for name, a, b in links if a in run or b in run],
        )
        for run in runs(words)
    ]
