"""``hongbi export``."""

import sys
from typing import Annotated, Literal

import regex
import typer

_BREAKS = regex.compile(r"\r\n|[\p{Cc}\u2028\u2029]")
_SPREADSHEET_SIGNS = tuple('=+-@"＝＋－＠')


def export(
    _format: Annotated[Literal["tsv"], typer.Option("--format", help="tsv is source TAB target.")] = "tsv",
    everything: Annotated[bool, typer.Option("--all", help="Export every pair, not only the approved ones.")] = False,
) -> None:
    """Write the stored pairs to standard output."""
    from bot.settings import load_settings
    from bot.store import open_store

    data_dir = load_settings().data_dir
    found = False
    with open_store(data_dir) as store:
        for pair in store.pairs(approved_only=not everything):
            print(_cell(pair.source), _cell(pair.target), sep="\t")
            found = True
    if not found:
        note = "no pairs yet." if everything else "no approved pairs; --all exports the others too."
        print(f"{data_dir} holds {note}", file=sys.stderr)


def _cell(text: str) -> str:
    """One line with no tab. A space, which the models ignore, keeps a spreadsheet from seeing a formula or a quote."""
    text = _BREAKS.sub(" ", text)
    return f" {text}" if text.startswith(_SPREADSHEET_SIGNS) else text
