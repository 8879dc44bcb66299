"""TSV and CSV, cut into cells as spreadsheets save them, and cells that a spreadsheet will not run."""

import csv
from collections.abc import Iterator
from itertools import chain, islice

import regex

from engine.corpus.record import Lines
from engine.result import MAX_TEXT

Rows = Iterator[tuple[int, list[str] | None]]
"""Each with the number of its first line. It is None if its quotes are broken."""

_SAMPLE = 20
_DELIMITERS = "\t;,"
"""The least likely to be part of a sentence comes first."""
_FORMULA = regex.compile(r"'*[-=+@＝＋－＠\s]")
"""Some spreadsheets skip leading spaces. Apostrophes count too, so that the guard can be taken off again."""
_BREAKS = regex.compile(r"\r\n|[\p{Cc}\u2028\u2029]")
_QUOTED = regex.compile(r'"((?:[^"]|"")*)"')
_CELL = regex.compile(r'(?<=^|\t)(?:"(?:[^"]|"")*+"(?=\t|\Z)|[^\t]*)')
_OPEN_QUOTE = regex.compile(r'(?:^|\t)"(?:[^"\t]|"")*+\Z')


def csv_cell(text: str) -> str:
    """An apostrophe keeps a spreadsheet from seeing a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def tsv_cell(text: str) -> str:
    """One line with no tab. A space, which the models ignore, keeps a spreadsheet from seeing a formula or a quote."""
    text = _BREAKS.sub(" ", text)
    return f" {text}" if text.startswith('"') or (_FORMULA.match(text) and not text.startswith(" ")) else text


def csv_rows(lines: Lines) -> Rows:
    """Excel's delimiter depends on the country. It is the one that cuts the most of the first rows."""
    texts = (f"{line}\n" for _, line in lines)
    head = list(islice(texts, _SAMPLE))
    delimiter = max(_DELIMITERS, key=lambda sign: sum(len(row or ()) > 1 for _, row in _split(iter(head), sign)))
    for number, row in _split(chain(head, texts), delimiter):
        yield number, row and [cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell for cell in row]


def _split(texts: Iterator[str], delimiter: str) -> Rows:
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            yield number, next(reader)
        except csv.Error:
            yield number, None
        except StopIteration:
            return


def tsv_rows(lines: Lines) -> Rows:
    """Corpora leave quotes as they are, and Excel quotes whole cells; so only a wholly quoted cell is unquoted."""
    for number, text in _whole_rows(lines):
        parts = _CELL.findall(text)
        cells = [(cell, _QUOTED.fullmatch(cell)) for cell in (parts if len(parts) > 1 else text.split("\t"))]
        broken = any("\n" in cell.strip() and not quoted for cell, quoted in cells)
        yield number, None if broken else [quoted[1].replace('""', '"') if quoted else cell for cell, quoted in cells]


def _whole_rows(lines: Lines) -> Lines:
    """An open quote runs on to the next line, unless that would make the row wider than those before it."""
    first, row, tabs = 0, "", 1
    for number, line in lines:
        if _OPEN_QUOTE.search(row) and len(row) <= 2 * MAX_TEXT and (row + line).count("\t") <= tabs:
            row += f"\n{line}"
            continue
        if row:
            yield first, row
        first, row, tabs = number, line, max(tabs, row.count("\t"))
    if row:
        yield first, row
