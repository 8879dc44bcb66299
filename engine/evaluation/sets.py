"""The development sets, or a user's own file: read, put through a corrector once, and reported."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import engine
from engine.corpus.cged import Error, Unit, read_units
from engine.corpus.references import Item, read_items
from engine.corrector import Corrector
from engine.errors import InputError
from engine.evaluation import report
from engine.evaluation.results import Gold
from engine.evaluation.selection import question, selection_errors
from engine.result import Check, Suggestions

Answer = TypeVar("Answer")

_CGED = ("cged2020/test_2020-m.txt", "cged2020/truth_2020-m.txt")


@dataclass(frozen=True, slots=True)
class DevSet(Generic[Gold, Answer]):
    """``answer`` is the only step that needs a model; ``score`` takes each of ``gold`` with its answer."""

    texts: Sequence[str]
    gold: Sequence[Gold]
    answer: Callable[[Corrector, Sequence[str]], Iterable[Answer]]
    score: Callable[[Sequence[tuple[Gold, Answer]]], report.Report]


def _check(corrector: Corrector, texts: Sequence[str]) -> Iterable[Check]:
    return engine.check_all(corrector, texts, strictness="picky")


def _suggest(corrector: Corrector, texts: Sequence[str]) -> Iterable[Suggestions | None]:
    def ask(text: str) -> Suggestions | None:
        try:
            return corrector.suggest(text)
        except InputError:
            return None

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(ask, texts)


def _references(path: Path) -> DevSet[Item, Check]:
    items = read_items(path)
    score = report.correct_report if all(item.is_correct for item in items) else report.references_report
    return DevSet([item.source for item in items], items, _check, score)


def _spelling(path: Path) -> DevSet[Item, Check]:
    items = read_items(path)
    return DevSet([item.source for item in items], items, _check, report.spelling_report)


def _diagnosis(texts: Path, truth: Path) -> DevSet[Unit, Check]:
    units = read_units(texts, truth)
    return DevSet([unit.source for unit in units], units, _check, report.diagnosis_report)


def _selection(texts: Path, truth: Path) -> DevSet[Error, Suggestions | None]:
    cases = [(unit, error) for unit in read_units(texts, truth) for error in selection_errors(unit)]
    return DevSet([question(*case) for case in cases], [e for _, e in cases], _suggest, report.suggestions_report)


_SETS: dict[str, tuple[Callable[..., DevSet[Any, Any]], tuple[str, ...]]] = {
    "correct": (_references, ("correct.txt",)),
    "mucgec": (_references, ("MuCGEC_dev.txt",)),
    "cged2020": (_diagnosis, _CGED),
    "suggest": (_selection, _CGED),
    "sighan15": (_spelling, ("sighan15.tsv",)),
}


def open_sets(path: Path, names: Sequence[str] = ()) -> dict[str, DevSet[Any, Any]]:
    """A folder's sets by name, all that it holds unless some are named; or one file, under its path."""
    if unknown := [name for name in names if name not in _SETS]:
        raise InputError(f"There is no set called {unknown[0]}; choose from {', '.join(_SETS)}.")
    if not path.is_dir():
        own = _references(path)
        if names:
            raise InputError(f"Sets are chosen from a folder, and {path} is a file; give its folder, or name no set.")
        return {str(path.absolute()): own}
    chosen = names or [name for name, (_, files) in _SETS.items() if (path / files[0]).exists()]
    if not chosen:
        expected = ", ".join(dict.fromkeys(files[0] for _, files in _SETS.values()))
        raise InputError(f"{path} holds none of {expected}; to measure on a file of your own, give that file.")
    return {name: read(*(path / file for file in files)) for name, (read, files) in _SETS.items() if name in chosen}
