"""Pairs in the rows of TSV and CSV."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TextIO

from engine.corpus.cells import Rows, csv_cell, csv_rows, tsv_cell, tsv_rows
from engine.corpus.record import NOT_CORRECTED, Dropped, Entries, Lines, Record, spans_in
from engine.corpus.references import CANNOT_BE_ANNOTATED, NO_ERROR

_HEADER_WITHIN = 10
_HEADINGS = {
    "source": "source src original wrong incorrect learner 原句 原文 错句 錯句 病句 错误 錯誤",
    "target": "target tgt corrected correction correct right 改正 修改 修正 正确 正確",
    "language": "language",
    "status": "status",
    "unsettled": "unsettled",
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_NAME_THEM = "add a first row that names the columns source and target"


def read_tsv(lines: Lines) -> Entries:
    return _read(tsv_rows(lines), "a tab", Dropped(f"a cell after the correction (to choose another, {_NAME_THEM})"))


def read_csv(lines: Lines) -> Entries:
    """A cell too many may be the end of a sentence, so it is not passed over."""
    surplus = Dropped(f"too many cells; put quotes around a sentence that has a comma, or {_NAME_THEM}", True)
    return _read(csv_rows(lines), "a comma", surplus)


def _read(rows: Rows, delimiter: str, surplus: Dropped) -> Entries:
    filled = ((number, row) for number, row in rows if row is None or any(map(str.strip, row)))
    head = list(islice(filled, _HEADER_WITHIN))
    header_line, header = next(((number, row) for number, row in head if row and _is_header(row)), (0, None))
    names = _columns(header) if header else ["source", "target"]
    for number, row in chain(head, filled):
        if number < header_line:
            yield number, Dropped("above the header")
        elif row is None:
            yield number, Dropped("a quote is not closed, or one inside a cell is not doubled", True)
        elif len(row) == 1:
            yield number, Dropped(f"expected the source and the target, with {delimiter} between", True)
        elif row != header:
            if not header and len(row) > 2 and row[0].strip().isdecimal():
                row = row[1:]
            yield from ((number, entry) for entry in _entries(names, row, surplus))


def _columns(row: list[str]) -> list[str]:
    """The column that each heading names, or "". Of two that name the same, the column's own name wins."""
    headings = [cell.strip().lower() for cell in row]
    columns = ["" if (name := _COLUMNS.get(each, "")) != each and name in headings else name for each in headings]
    return ["" if name in columns[:at] else name for at, name in enumerate(columns)]


def _is_header(row: list[str]) -> bool:
    return {"source", "target"} <= set(_columns(row))


def _entries(names: list[str], row: list[str], surplus: Dropped) -> Iterator[Record | Dropped]:
    for _ in filter(str.strip, row[len(names) :]):
        yield surplus
        if surplus.malformed:
            return
    cells = dict(zip(names, row, strict=False))
    source, target = cells.get("source", ""), cells.get("target", "")
    try:
        unsettled = spans_in(source, (map(int, span.split("..")) for span in cells.get("unsettled", "").split()))
    except ValueError:
        yield Dropped("expected unsettled to be spans of the source, in order, such as 0..4 9..12", True)
        return
    if not unsettled:
        source, target = source.strip(), target.strip()
    if target == CANNOT_BE_ANNOTATED:
        yield Dropped(NOT_CORRECTED)
    else:
        language = cells.get("language", "").strip() or None
        yield Record(source, source if target == NO_ERROR else target, language, unsettled, details=cells)


def write_tsv(records: Iterable[Record], file: TextIO) -> None:
    """Two columns cannot mark a clause as unsettled, so it is left out."""
    for record in records:
        for pair in record.settled():
            print(*map(tsv_cell, pair), sep="\t", file=file)


def write_csv(records: Iterable[Record], file: TextIO) -> None:
    """With a byte-order mark, by which Excel knows UTF-8. Spans are not 1-4 or 1:4, which it takes for dates."""
    file.write("\ufeff")
    columns = ["date", "source", "target", "language", "corrected_by", "status", "unsettled"]
    writer = csv.DictWriter(file, columns, extrasaction="ignore")
    writer.writeheader()
    for record in records:
        texts = {name: csv_cell(getattr(record, name) or "") for name in ("source", "target", "language")}
        unsettled = " ".join(f"{start}..{end}" for start, end in record.unsettled)
        writer.writerow({**record.details, **texts, "unsettled": unsettled})
