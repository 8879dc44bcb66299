"""``hongbi import``."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Annotated, cast

import typer

from bot.cli.options import Encoding
from bot.cli.texts import line_batches, open_bytes
from engine import InputError
from engine.corpus.formats import Readable, Reading, format_of

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_REPORT_EVERY = 100_000


def import_pairs(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="It may be gzipped; - is standard input.")],
    form: Annotated[Readable | None, typer.Option("--format", help="By default, the file's extension says.")] = None,
    approve: Annotated[bool, typer.Option("--approve", help="Store the pairs as approved, not pending.")] = False,
    encoding: Encoding = "utf-8",
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Drop what is malformed or has damaged bytes, rather than stop.")
    ] = False,
) -> None:
    """Add a file's pairs to the database: all the new ones, or none."""
    from bot.settings import load_settings
    from bot.store import open_store
    from bot.store.exchange import add_pairs

    if file.suffix.lower() in _WORKBOOKS:
        raise InputError(f"{file} is a workbook; save its sheet as CSV UTF-8, and import that.")
    form = form or format_of(file)
    if form is None:
        raise typer.BadParameter(f"the name {file} does not say its format; give --format.")
    settings = load_settings()
    with open_bytes(file, encoding) as (name, stream), open_store(settings.data_dir, settings.database_url) as store:
        reading = Reading(name, skip_bad)
        with closing(_lines(file, stream, reading, encoding, form)) as lines:
            try:
                added, approved = add_pairs(store, reading.records(lines, form), _label(file), approve=approve)
            except InputError as error:
                advice = "" if skip_bad else "; if only a few lines are bad, --skip-bad drops them"
                raise InputError(f"{error} Nothing was imported{advice}.") from error
            except (OSError, EOFError, zlib.error) as error:
                raise InputError(f"Cannot read {file}: {error}. Nothing was imported.") from error
    _report(reading, added, approved, "approved" if approve else "pending")
    if not reading.kept:
        raise InputError(f"{name} holds no pairs that can be used as {form}.")


def _label(file: Path) -> str:
    return file.name.encode(errors="replace").decode()


def _lines(
    file: Path, raw: io.BufferedReader, reading: Reading, encoding: str, form: Readable
) -> Generator[str, None, None]:
    """A terminal gets a bar as they are read, and a log gets a line now and then."""
    from rich.console import Console
    from rich.progress import Progress

    stream = cast(io.BufferedReader, gzip.GzipFile(fileobj=raw)) if file.suffix.lower() == ".gz" else raw
    errors = "replace" if reading.skip_bad else "strict"
    console = Console(stderr=True)
    size = os.fstat(raw.fileno()).st_size if console.is_terminal and raw.seekable() else None
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task, count = progress.add_task("Reading", total=size), 0
        # In Lang-8 a lone carriage return is part of a sentence.
        for batch in line_batches(stream, reading.name, encoding, errors, any_ending=form != "lang8"):
            yield from batch
            before, count = count, count + len(batch)
            progress.update(task, completed=raw.tell() if size else 0, description=f"{count:,} lines")
            if progress.disable and before // _REPORT_EVERY < count // _REPORT_EVERY:
                print(f"Read {count:,} lines…", file=sys.stderr)


def _report(reading: Reading, added: int, approved: int, status: str) -> None:
    print(f"Added {added:,} {status} {'pair' if added == 1 else 'pairs'}.")
    if known := reading.kept - added:
        print(f"Already stored or repeated: {known:,}." + (f" Newly approved: {approved:,}." if approved else ""))
    if reading.dropped:
        print(f"Dropped {reading.dropped.total():,}:")
    for reason, count in reading.dropped.most_common():
        print(f"{count:>9,}  {reason} (first at line {reading.first_lines[reason]})")
