"""Rebuild the tables of docs/papers.md: ``python -m benchmarks.papers [PAPER...]``."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import regex
import typer

from benchmarks.papers.bench import Bench, Table
from bot.cli.figures import markdown_table
from engine.errors import HongbiError, InputError

ROOT = Path(__file__).parents[2]
DATA, WORK, PAGE = ROOT.parent / "shared/data", ROOT / "checkpoints/papers", ROOT / "docs/papers.md"
PAPERS = ("ensemble", "smt", "parser", "wue")
"""Each is a module with ``tables(bench)``, which gives its tables by name."""


def filled(page: str, name: str, table: Table) -> str:
    """The page, with this table in place of the one after the line ``<!-- name -->``."""
    place = regex.search(rf"(?m)^<!-- {regex.escape(name)} -->\n\K(?:\n?\|.*\n)*", page)
    if not place:
        raise InputError(f"The page has no place for the table {name}; add the line <!-- {name} -->.")
    return f"{page[: place.start()]}\n{markdown_table(table.header, table.rows)}\n{page[place.end() :]}"


def main(
    papers: Annotated[list[str] | None, typer.Argument(help=f"Any of {', '.join(PAPERS)}; by default all.")] = None,
    data: Annotated[Path, typer.Option(exists=True, help="The corpora.")] = DATA,
    work: Annotated[Path, typer.Option(help="Keeps models and results; empty it to start afresh.")] = WORK,
    page: Annotated[Path, typer.Option(exists=True, help="The page to rewrite.")] = PAGE,
) -> None:
    """Train and measure each paper's system, and write the figures into the page."""
    if unknown := set(papers or ()) - set(PAPERS):
        raise typer.BadParameter(f"there is no paper {unknown.pop()}; choose from {', '.join(PAPERS)}")
    bench = Bench(data, work)
    try:
        for paper in papers or PAPERS:
            for name, table in import_module(f"benchmarks.papers.{paper}").tables(bench).items():
                print(f"\n{paper}.{name}\n\n{markdown_table(table.header, table.rows)}")
                page.write_text(filled(page.read_text(encoding="utf-8"), f"{paper}.{name}", table), encoding="utf-8")
    except HongbiError as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
