"""The test sets of the CGED shared tasks."""

from dataclasses import dataclass
from pathlib import Path

from engine.corpus.pairs import lines
from engine.errors import InputError
from engine.text.edit import Kind, Mark

_KINDS: dict[str, Kind] = {"m": "M", "r": "R", "s": "S", "w": "W", "d": "W"}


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


def error_type(name: str) -> Kind | None:
    """By its first letter: the early tasks spell the types out, and call word order "disorder"."""
    return _KINDS.get(name[:1].lower())


def read_errors(path: Path, encoding: str = "gb18030") -> dict[str, list[Error]]:
    """By unit. A line is ``id, correct`` or ``id, first, last, type, answers``, counted from 1."""
    errors: dict[str, list[Error]] = {}
    for number, line in lines(path, encoding):
        name, *fields = (field.strip() for field in line.split(","))
        found = errors.setdefault(name, [])
        if fields != ["correct"]:
            try:
                found.append(_error(*fields))
            except (ValueError, TypeError) as error:
                raise InputError(f"{path}, line {number}: expected id, first, last, type.") from error
    return errors


def _error(first: str, last: str, name: str, *answers: str) -> Error:
    if not (kind := error_type(name)):
        raise ValueError(name)
    # A missing word is marked on the character that follows it.
    return Error(Mark(int(first) - 1, int(last) - (kind == "M"), kind), tuple(filter(None, answers)))


def read_units(texts: Path, truth: Path, encoding: str = "gb18030") -> list[Unit]:
    """``texts`` holds id TAB text; the 2015 task writes an id as ``(sid=id)``."""
    errors = read_errors(truth, encoding)
    units = []
    for number, line in lines(texts, encoding):
        name, _, source = line.partition("\t")
        name = name.removeprefix("(sid=").removesuffix(")")
        if name not in errors:
            raise InputError(f"{texts}, line {number}: expected id TAB text, with an id that {truth.name} lists.")
        units.append(Unit(source, tuple(errors[name])))
    if not units:
        raise InputError(f"{texts} holds nothing to measure.")
    return units
