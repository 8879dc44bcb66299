"""The ``hongbi`` command. Each command imports its heavy parts when it runs, so that start-up is quick."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bot import memory
from bot.cli.backup import backup, restore
from bot.cli.check import check
from bot.cli.console import console
from bot.cli.database import move_database
from bot.cli.doctor import doctor
from bot.cli.evaluate import evaluate
from bot.cli.export import export
from bot.cli.importing import import_pairs
from bot.cli.models import models
from bot.cli.retrain import retrain
from bot.cli.run import run
from bot.cli.suggest import suggest
from bot.cli.train import train
from engine import HongbiError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False, rich_markup_mode=None)
for command in (run, doctor, console, check, suggest, export, backup, restore, move_database, retrain, train):
    app.command()(command)
app.command("import")(import_pairs)
app.command("eval")(evaluate)
app.add_typer(models, name="models")


def _show_version(wanted: bool) -> None:
    if wanted:
        print("hongbi", version("hongbi"))
        raise typer.Exit


@app.callback()
def _hongbi(
    _version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Corrects learners' Chinese and Japanese, in Telegram, in a browser and here."""


def main() -> None:
    """Exits with 1 and one sentence for a failure that the user can mend, and with 2 for a wrong option."""
    memory.start()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe's default encoding may have no Chinese, and Windows would add to CSV's own line endings.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        app()
    except HongbiError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
