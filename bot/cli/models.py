"""``hongbi models``."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Code
from bot.cli.retrain import carry_out, opened_registry
from engine import InputError

if TYPE_CHECKING:
    from bot.learning.registry import Version

models = typer.Typer(rich_markup_mode=None)

_Json = Annotated[bool, typer.Option("--json", help="One JSON object for each version, pruned ones too.")]


@models.callback(invoke_without_command=True)
def _models(context: typer.Context, as_json: _Json = False) -> None:
    """List, promote, roll back and install models. A running bot follows within seconds."""
    if context.invoked_subcommand is None:
        list_models(as_json)


@models.command("list")
def list_models(as_json: _Json = False) -> None:
    """List the versions with their scores, and the last run. This is the default."""
    from bot.learning import runs

    with opened_registry() as registry, registry.store.transaction() as db:
        versions, last = registry.versions(), runs.latest(db, 1)
    if as_json:
        for version in versions:
            print(json.dumps(asdict(version)))
        return
    _print_table([version for version in versions if version.state != "pruned"])
    for run in last:
        print(f"\nLast run ({run.cause}, {_time(run.started_at)}): {run.outcome or 'under way'}")
        if run.message:
            print(run.message)


@models.command()
def promote(version: Annotated[str, typer.Argument(metavar="VERSION", help="Its name, or the start of it.")]) -> None:
    """Put a kept version in service, whatever its scores."""
    with opened_registry() as registry:
        print(registry.promote(version))


@models.command()
def rollback(
    language: Annotated[Code | None, typer.Option("--lang", help="Needed if several can go back.")] = None,
) -> None:
    """Go back to the version that served before."""
    with opened_registry() as registry:
        able = [each.language for each in registry.versions() if each.state == "previous"]
        if not language and len(able) > 1:
            raise InputError(f"Say which model to roll back, with --lang {' or --lang '.join(able)}.")
        print(registry.roll_back(language or next(iter(able or registry.starts))))


@models.command()
def install(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A model from another machine.")]) -> None:
    """Copy a model in, judge it, and put it in service if it is no worse."""
    carry_out(lambda job: job.install(folder))


def _print_table(versions: list["Version"]) -> None:
    """Plain columns, so that a narrow terminal cuts no version short."""
    from bot.learning.scores import MEASURES, label

    rows = [["Version", "State", "Origin", "Made", "Pairs", *MEASURES.values()]]
    for each in versions:
        shares = (each.scores.get(label(measure, "checks")) for measure in MEASURES)
        figures = ("-" if share is None else f"{100 * share:.1f}" for share in shares)
        made = "-" if each.origin == "base" else _time(each.created_at)
        rows.append([each.version, each.state, each.origin, made, f"{each.pairs:,}" if each.pairs else "-", *figures])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC).astimezone():%Y-%m-%d %H:%M}"
