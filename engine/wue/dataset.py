"""Chapter 3's data set, from any corpus of corrected text: clauses that are correct, and clauses with one wrong word.

The corpora do not say which changes mend a word usage error, so a change to one word stands in for one.
"""

import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from engine.corpus.pairs import Pair
from engine.languages.base import Language
from engine.parsing.parser import Parser
from engine.text.edit import Edit, apply
from engine.text.protect import NUMBER, WORD
from engine.text.segments import Span
from engine.training.examples import Example, examples_of
from engine.wue.clauses import Clause, clauses_of, runs, spans_of

Split = Literal["training", "validation", "test"]
ErrorKind = Literal["morphological", "usage"]
"""Whether the wrong form is no word at all, or is a word of the dictionary."""

_SHORTEST = 5
_HELD: dict[int, Split] = {0: "test", 1: "validation"}


def split_of(unit: int) -> Split:
    return _HELD.get(unit % 10, "training")


@dataclass(frozen=True, slots=True)
class Sentence:
    """A corrected sentence. ``unit`` names the corpus item that it is from, and ``undo`` puts each error back."""

    unit: int
    words: Sequence[str]
    undo: Sequence[Edit]
    unsure: Sequence[Span]

    @property
    def text(self) -> str:
        return "".join(self.words)

    @property
    def sure_runs(self) -> list[range]:
        """The clauses in which every change is known, and which no window cuts."""
        return self._clear_of(self.unsure)

    @property
    def untouched_runs(self) -> list[range]:
        """A deletion leaves no text, so it touches the characters on both its sides."""
        changed = ((e.start, e.end) if e.start < e.end else (e.start - 1, e.end + 1) for e in self.undo)
        return self._clear_of([*self.unsure, *changed])

    def _clear_of(self, others: Sequence[Span]) -> list[range]:
        spans = spans_of(self.words)
        return [
            run
            for run in runs(self.words)
            if not any(start < spans[run[-1]][1] and spans[run[0]][0] < end for start, end in others)
        ]

    @property
    def clauses(self) -> list[Sequence[str]]:
        return [self.words[run.start : run.stop] for run in self.sure_runs]


@dataclass(frozen=True, slots=True)
class Item:
    """A clause of ``sentence``, in which nothing is wrong but what ``fix`` mends."""

    unit: int
    sentence: str
    clause: Clause
    fix: Edit | None = None
    kind: ErrorKind | None = None

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Item":
        """From the list of its fields, as JSON holds it."""
        unit, sentence, clause, fix, kind = row
        return cls(unit, sentence, Clause(*clause), fix and Edit(*fix), kind)

    @property
    def usable(self) -> bool:
        """The thesis drops short clauses, and those with digits or Latin letters."""
        return len(self.clause.words) >= _SHORTEST and not {WORD, NUMBER} & set("".join(self.clause.words))

    @property
    def case(self) -> "Case | None":
        """For stages 2 and 3, unless the segmenter did not make one word of the wrong form."""
        if self.fix is None or (span := (self.fix.start, self.fix.end)) not in self.clause.spans:
            return None
        return Case(self, self.clause.spans.index(span), self.fix.replacement)


@dataclass(frozen=True, slots=True)
class Case:
    item: Item
    position: int
    answer: str

    @property
    def wrong(self) -> str:
        return self.item.clause.words[self.position]


def cases_of(items: Iterable[Item]) -> list[Case]:
    return [case for item in items if (case := item.case)]


def balanced(items: Sequence[Item], seed: int, most: int | None = None) -> list[Item]:
    """As many correct clauses as wrong ones, and at most so many of each."""
    rng, classes = random.Random(seed), [[item for item in items if bool(item.fix) == wrong] for wrong in (False, True)]
    size = min(*map(len, classes), most or len(items))
    return [item for each in classes for item in rng.sample(each, size)]


def sentences_of(pairs: Iterable[Pair], language: Language, parser: Parser) -> list[Sentence]:
    """A sentence that several units hold belongs to the first, so that it is never on both sides of a split."""
    distinct: dict[str, tuple[int, Example]] = {}
    for pair in pairs:
        for example in examples_of(pair, language) if pair.target is not None else ():
            distinct.setdefault(example.corrected, (zlib.crc32(pair.source.encode()), example))
    sentences = []
    for (unit, example), words in zip(distinct.values(), parser.words(list(distinct)), strict=True):
        starts = (_moved(edit.start, [e for e in example.edits if e < edit]) for edit in example.edits)
        undo = [
            Edit(start, start + len(edit.replacement), example.text[edit.start : edit.end])
            for start, edit in zip(starts, example.edits, strict=True)
        ]
        unsure = [(_moved(start, example.edits), _moved(end, example.edits)) for start, end in example.unsure]
        sentences.append(Sentence(unit, words, undo, unsure))
    return sentences


def _moved(at: int, edits: Iterable[Edit]) -> int:
    return at + sum(len(edit.replacement) - (edit.end - edit.start) for edit in edits if edit.end <= at)


def items_of(sentences: Sequence[Sentence], language: Language, parser: Parser) -> list[Item]:
    """A sentence gives a copy for each wrong word, with all its other errors mended.

    A correct clause is one that the corrector left alone. The thesis takes them from sentences without any error,
    but these corpora have had most such sentences removed.
    """
    sound, items = [sentence for sentence in sentences if sentence.untouched_runs], []
    for sentence, parsed in zip(sound, parser.parse([sentence.words for sentence in sound]), strict=True):
        untouched, clauses = sentence.untouched_runs, zip(runs(sentence.words), clauses_of(parsed), strict=True)
        items += [Item(sentence.unit, sentence.text, clause) for run, clause in clauses if run in untouched]

    copies = [(sentence.unit, *copy) for sentence in sentences for copy in _with_one_error(sentence, language)]
    for (unit, text, fix), parsed in zip(copies, parser.parse(parser.words([c[1] for c in copies])), strict=True):
        form = text[fix.start : fix.end]
        exists = language.is_word(form)
        for clause in (c for c in clauses_of(parsed) if c.start <= fix.start and fix.end <= c.end):
            item = Item(unit, text, clause, fix, "usage" if exists else "morphological")
            # Cut otherwise, the form may be a phrase, or the right word beside a redundant one.
            if item.case or (fix.replacement not in form and (exists or set(form) & set(fix.replacement))):
                items.append(item)
    return items


def _with_one_error(sentence: Sentence, language: Language) -> Iterator[tuple[str, Edit]]:
    """The corrected sentence with one word as the learner wrote it, and the edit that mends that word."""
    text, spans = sentence.text, spans_of(sentence.words)
    for start, end in (spans[at] for run in sentence.sure_runs for at in run):
        inside = [edit for edit in sentence.undo if start <= edit.start and edit.end <= end]
        if not inside or any(e.start < end and start < e.end and e not in inside for e in sentence.undo):
            continue
        word, form = text[start:end], apply(text, inside, start, end)
        if form in ("", word) or not language.editable(form + word) or not language.is_word(word):
            continue
        if word not in form or language.is_word(form):
            yield apply(text, inside), Edit(start, start + len(form), word)
