"""The options that ``check`` and ``suggest`` share, and the corrector that settings name."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import engine
from engine import Corrector, ModelError, Strictness

if TYPE_CHECKING:
    from bot.settings import Settings


def _has_model(language: str | None) -> str | None:
    if language == "ja":
        raise ModelError("Japanese has no model yet; Hongbi corrects only Chinese (--lang zh).")
    return language


Words = Annotated[
    list[str] | None, typer.Argument(metavar="TEXT", help="The text, or - for standard input.", show_default=False)
]
File = Annotated[
    Path | None, typer.Option("--file", "-f", metavar="PATH", help="Answer each line of a file; - is standard input.")
]
Encoding = Annotated[str, typer.Option(metavar="NAME", help="The file's encoding, such as gb18030, big5 or utf-16.")]
Language = Annotated[
    Literal["zh", "ja"] | None,
    typer.Option("--lang", callback=_has_model, help="The text's language; by default it is detected."),
]
Engine = Annotated[Literal["neural"], typer.Option("--engine", help="The engine to use.")]
Level = Annotated[
    Strictness | None, typer.Option("--strictness", help="How sure a fix must be to be shown; by default the setting.")
]
IgnoredLevel = Annotated[
    Strictness | None, typer.Option("--strictness", help="Accepted as for check; every level gives the same words.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object for each input line.")]


def open_corrector(settings: "Settings", many: bool = False) -> Corrector:
    """The first use downloads and builds the model, and says so on standard error."""
    folder = settings.base_model
    if folder and not folder.is_dir():
        raise ModelError(f"The setting base_model names {folder}, which is not a folder; correct it or remove it.")
    base_model = str(folder.resolve()) if folder else None
    return engine.load(
        settings.model, base_model=base_model, many=many, notify=lambda line: print(line, file=sys.stderr)
    )
