"""``hongbi export``."""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

from engine.corpus.formats import WRITERS, Writable
from engine.corpus.record import Record


def export(
    form: Annotated[Writable, typer.Option("--format", help="tsv is source TAB target.")] = "tsv",
    everything: Annotated[bool, typer.Option("--all", help="Export every pair, not only the approved ones.")] = False,
) -> None:
    """Write the stored pairs to standard output."""
    from bot.settings import load_settings
    from bot.store import open_store
    from bot.store.exchange import records

    settings = load_settings()
    counts = Counter[str]()

    def counted() -> Iterator[Record]:
        for record in records(store, not everything, with_decisions=form == "jsonl"):
            counts["half-answered" if record.unsettled else "whole"] += 1
            yield record

    with open_store(settings.data_dir, settings.database_url) as store:
        WRITERS[form](counted(), sys.stdout)
    if not counts:
        note = "no pairs yet." if everything else "no approved pairs; --all exports the others too."
        print(f"{store.name} holds {note}", file=sys.stderr)
    elif form == "tsv" and (cut := counts["half-answered"]):
        note = "Their unanswered clauses were left out; the other formats mark them instead."
        print(f"Half-answered sentences: {cut:,}. {note}", file=sys.stderr)
