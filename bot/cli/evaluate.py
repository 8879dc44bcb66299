"""``hongbi eval``."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import options
from engine import InputError, Strictness


def evaluate(
    path: Annotated[
        Path,
        typer.Argument(
            metavar="PATH",
            help="The folder of development sets, or your own file: source TAB references, or plain correct text.",
        ),
    ],
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME",
            help="correct, mucgec, cged2020, suggest, sighan15, cged2015, teacher or learner; by default all there.",
        ),
    ] = None,
    strictness: Annotated[Strictness | None, typer.Option(help="Report one level; by default all three.")] = None,
    language: options.Language = None,
    engine: options.Engine = None,
    model: options.Model = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Measure the model on the development sets, or on a file of your own."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    from bot.cli.figures import print_json, print_tables
    from bot.settings import load_settings
    from engine.evaluation.sets import open_sets

    settings = load_settings()
    sets = open_sets(path, names or ())
    corrector = options.open_corrector(settings, True, language, engine, model)
    console = Console(stderr=True)
    reports = {}
    for name, each in sets.items():
        answers = track(
            each.answer(corrector, each.texts, language),
            escape(Path(name).name),
            total=len(each.texts),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        report = each.report(answers)
        if report.overall.get("unchecked") == report.overall["items"]:
            raise InputError(f"The model reads none of {name}; if it is in another language, name that with --lang.")
        levels = {level: figures for level, figures in report.levels.items() if strictness in (None, level)}
        reports[name] = replace(report, levels=levels)
    (print_json if as_json else print_tables)(corrector.version, reports)
