"""The test sets of the CGED shared tasks."""

from dataclasses import dataclass
from pathlib import Path

from engine.corpus.pairs import lines
from engine.errors import InputError
from engine.text.edit import Kind, Mark

_ENCODING = "gb18030"
_KINDS: dict[str, Kind] = {"m": "M", "r": "R", "s": "S", "w": "W", "d": "W"}
"""By a type's first letter: the early tasks spell the types out, and call word order "disorder"."""


@dataclass(frozen=True, slots=True)
class Error:
    """``answers`` are what may stand at a missing or wrong word's place."""

    mark: Mark
    answers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Unit:
    """A few sentences, which are correct if there are no errors."""

    source: str
    errors: tuple[Error, ...]


def read_errors(path: Path) -> dict[str, list[Error]]:
    """By unit. A line is ``id, correct`` or ``id, first, last, type, answers``, counted from 1."""
    errors: dict[str, list[Error]] = {}
    for number, line in lines(path, _ENCODING):
        name, *fields = (field.strip() for field in line.split(","))
        found = errors.setdefault(name, [])
        if fields != ["correct"]:
            try:
                found.append(_error(*fields))
            except (ValueError, KeyError, TypeError) as error:
                raise InputError(f"{path}, line {number}: expected id, first, last, type.") from error
    return errors


def _error(first: str, last: str, name: str, *answers: str) -> Error:
    kind = _KINDS[name[:1].lower()]
    # A missing word is marked on the character that follows it.
    return Error(Mark(int(first) - 1, int(last) - (kind == "M"), kind), tuple(filter(None, answers)))


def read_units(texts: Path, truth: Path) -> list[Unit]:
    """``texts`` holds id TAB text."""
    errors = read_errors(truth)
    units = []
    for number, line in lines(texts, _ENCODING):
        name, _, source = line.partition("\t")
        if name not in errors:
            raise InputError(f"{texts}, line {number}: expected id TAB text, with an id that {truth.name} lists.")
        units.append(Unit(source, tuple(errors[name])))
    return units
