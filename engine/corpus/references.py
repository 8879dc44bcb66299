"""Texts with every correction that is accepted for them, for measuring."""

from dataclasses import dataclass
from pathlib import Path

from engine.corpus.pairs import lines
from engine.errors import InputError
from engine.result import MAX_TEXT

NO_ERROR, CANNOT_BE_ANNOTATED = "没有错误", "无法标注"
_OTHER_FORMATS = {".csv", ".json", ".jsonl", ".m2", ".sgml", ".xml"}


@dataclass(frozen=True, slots=True)
class Item:
    """Correct text is its own only reference."""

    source: str
    references: tuple[str, ...]

    @property
    def is_correct(self) -> bool:
        return set(self.references) == {self.source}


def read_items(path: Path) -> list[Item]:
    """Source TAB references, with or without MuCGEC's numbers first. A file with no tabs is correct text."""
    if _OTHER_FORMATS & set(path.suffixes):
        raise InputError(f"{path} is in a format that cannot be measured; give TSV or plain text.")
    rows = {number: line.rstrip("\t").split("\t") for number, line in lines(path)}
    is_plain = all(len(row) == 1 for row in rows.values())
    is_numbered = not is_plain and all(row[0].isdecimal() for row in rows.values())
    items = []
    for number, row in rows.items():
        source, *rest = row[1:] if is_numbered and row[1:] else row
        references = [source] if is_plain else [source if text == NO_ERROR else text for text in rest if text]
        if not source or not references:
            raise InputError(f"{path}, line {number}: expected a source and its references, with tabs between.")
        if len(source) > MAX_TEXT:
            raise InputError(f"{path}, line {number}: over {MAX_TEXT:,} characters; split the line.")
        if usable := tuple(text for text in references if text != CANNOT_BE_ANNOTATED):
            items.append(Item(source, usable))
    if not items:
        raise InputError(f"{path} holds nothing to measure.")
    return items
