"""The options that ``check`` and ``suggest`` share, and the corrector in service."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import engine
from bot.learning.starting import base_model as base_model
from engine import Corrector, Strictness
from engine.loading import bundles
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


def opener(settings: "Settings", many: bool, lazy: bool = False) -> Callable[[Sequence[Path]], Corrector]:
    """Opens models' folders. The first use downloads and builds one, and says so on standard error."""
    return lambda folders: engine.load(
        *folders,
        engine=settings.engine,
        base_model=base_model(settings),
        many=many,
        lazy=lazy,
        notify=lambda line: print(line, file=sys.stderr),
    )


def open_corrector(
    settings: "Settings",
    many: bool = False,
    language: str | None = None,
    name: EngineName | None = None,
    model: Path | None = None,
) -> Corrector:
    """What the bot would answer with; or, for a ``model``, that alone. It makes and migrates no database."""
    folders, languages = [model] if model else settings.models, None if model else settings.languages
    starts = bundles(folders, [language] if language else languages)
    chosen = {
        "models": [start.folder for start in starts],
        "languages": [start.about["language"] for start in starts],
        "engine": name or (None if model else settings.engine),
    }
    settings = settings.model_copy(update=chosen)
    open_models = opener(settings, many, lazy=True)
    # With no database, the store's imports would only slow the start.
    if not model and (settings.database_url or any(settings.data_dir.glob("*.db"))):
        from bot.learning.serving import as_served

        return as_served(settings, open_models)
    return open_models(settings.models)
