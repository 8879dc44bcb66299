"""The development sets, or a user's own file: read, put through a corrector once, and reported."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

import engine
from engine.corpus.cged import Error, Unit, read_units
from engine.corpus.references import Item, read_items
from engine.corrector import Corrector
from engine.errors import InputError
from engine.evaluation import report
from engine.evaluation.report import Report
from engine.evaluation.results import Gold
from engine.evaluation.selection import question, selection_errors
from engine.result import Check, Suggestions

Answer = TypeVar("Answer")

_CGED = ("cged2020/test_2020-m.txt", "cged2020/truth_2020-m.txt")
_CGED_2015 = ("NLPTEA15_CGED_TestInput.txt", "NLPTEA15_CGED_TestTruth.txt")


@dataclass(frozen=True, slots=True)
class DevSet(Generic[Gold, Answer]):
    """``answer`` is the only step that needs a model; it takes the texts' language, or None to detect it."""

    texts: Sequence[str]
    gold: Sequence[Gold]
    answer: Callable[[Corrector, Sequence[str], str | None], Iterable[Answer]]
    score: Callable[[Sequence[tuple[Gold, Answer]]], Report]

    def report(self, answers: Iterable[Answer]) -> Report:
        pairs = list(zip(self.gold, answers, strict=True))
        languages = Counter(answer.language for _, answer in pairs if isinstance(answer, Check | Suggestions))
        return replace(self.score(pairs), language=max(languages, key=languages.__getitem__, default=None))


def _check(corrector: Corrector, texts: Sequence[str], language: str | None) -> Iterable[Check]:
    return engine.check_all(corrector, texts, strictness="picky", language=language)


def _suggest(corrector: Corrector, texts: Sequence[str], language: str | None) -> Iterable[Suggestions | None]:
    def ask(text: str) -> Suggestions | None:
        try:
            return corrector.suggest(text, language=language)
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


def _diagnosis_2015(texts: Path, truth: Path) -> DevSet[Unit, Check]:
    units = read_units(texts, truth, "utf-8-sig")
    return DevSet([unit.source for unit in units], units, _check, report.diagnosis_2015_report)


def _selection(texts: Path, truth: Path) -> DevSet[Error, Suggestions | None]:
    cases = [(unit, error) for unit in read_units(texts, truth) for error in selection_errors(unit)]
    return DevSet([question(*case) for case in cases], [e for _, e in cases], _suggest, report.suggestions_report)


_SETS: dict[str, tuple[Callable[..., DevSet[Any, Any]], tuple[str, ...]]] = {
    "correct": (_references, ("correct.txt",)),
    "mucgec": (_references, ("MuCGEC_dev.txt",)),
    "cged2020": (_diagnosis, _CGED),
    "suggest": (_selection, _CGED),
    "sighan15": (_spelling, ("sighan15.tsv",)),
    "cged2015": (_diagnosis_2015, _CGED_2015),
    "teacher": (_references, ("teacher.tsv",)),
    "learner": (_references, ("learner.tsv",)),
}


def open_sets(path: Path, names: Sequence[str] = ()) -> dict[str, DevSet[Any, Any]]:
    """A folder's sets by name, all that it holds unless some are named; or one file, under its path."""
    if unknown := [name for name in names if name not in _SETS]:
        raise InputError(f"There is no set called {unknown[0]}; choose from {', '.join(_SETS)}.")
    if not path.is_dir():
        for name, (_, files) in _SETS.items():
            if len(files) > 1 and path.name in (Path(file).name for file in files):
                raise InputError(f"{path} is half of the set {name}; give the folder that holds {' and '.join(files)}.")
        own = _references(path)
        if names:
            raise InputError(f"Sets are chosen from a folder, and {path} is a file; give its folder, or name no set.")
        return {str(path.absolute()): own}
    if (path / "test" / _CGED_2015[0]).exists():  # That task's own folder, as it is published.
        path /= "test"
    chosen = names or [name for name, (_, files) in _SETS.items() if (path / files[0]).exists()]
    if not chosen:
        expected = ", ".join(dict.fromkeys(files[0] for _, files in _SETS.values()))
        raise InputError(f"{path} holds none of {expected}; to measure on a file of your own, give that file.")
    return {name: read(*(path / file for file in files)) for name, (read, files) in _SETS.items() if name in chosen}
