"""The options that ``check`` and ``suggest`` share, and the corrector that settings name."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import engine
from engine import Corrector, ModelError, Strictness
from engine.stages import EngineName

if TYPE_CHECKING:
    from bot.settings import Settings


Code = Literal["zh", "ja"]
Words = Annotated[
    list[str] | None, typer.Argument(metavar="TEXT", help="The text, or - for standard input.", show_default=False)
]
File = Annotated[
    Path | None, typer.Option("--file", "-f", metavar="PATH", help="Answer each line of a file; - is standard input.")
]
Encoding = Annotated[str, typer.Option(metavar="NAME", help="The file's encoding, such as gb18030, big5 or utf-16.")]
Language = Annotated[
    Code | None,
    typer.Option("--lang", help="The text's language; by default it is detected."),
]
Engine = Annotated[EngineName | None, typer.Option("--engine", help="The engine to use; by default the model's own.")]
Model = Annotated[Path | None, typer.Option("--model", metavar="FOLDER", help="A model to use for this command.")]
Level = Annotated[
    Strictness | None, typer.Option("--strictness", help="How sure a fix must be to be shown; by default the setting.")
]
IgnoredLevel = Annotated[
    Strictness | None, typer.Option("--strictness", help="Accepted as for check; every level gives the same words.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object for each input line.")]


def base_model(settings: "Settings") -> str | None:
    folder = settings.base_model
    if folder and not folder.is_dir():
        raise ModelError(f"The setting base_model names {folder}, which is not a folder; correct it or remove it.")
    return str(folder.resolve()) if folder else None


def open_corrector(
    settings: "Settings",
    many: bool = False,
    language: str | None = None,
    name: EngineName | None = None,
    model: Path | None = None,
) -> Corrector:
    """The first use downloads and builds the model, and says so on standard error."""
    languages = [language] if language else None if model else settings.languages
    return engine.load(
        *([model] if model else settings.models),
        languages=languages,
        engine=name or (None if model else settings.engine),
        base_model=base_model(settings),
        many=many,
        notify=lambda line: print(line, file=sys.stderr),
    )
