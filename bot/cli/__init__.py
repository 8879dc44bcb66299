"""The ``hongbi`` command."""

import sys

import typer

from engine import HongbiError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False)


def main() -> None:
    try:
        app()
    except HongbiError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
