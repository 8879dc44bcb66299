"""``hongbi train``."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import options
from engine import InputError, loading
from engine.stages import EngineName, Job


def train(
    corpus: Annotated[
        list[Path],
        typer.Argument(
            help="Learners' pairs: TSV or JSON Lines files (or CGED's SGML, for ensemble), or their folders."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder for the new model.")] = Path("model"),
    text: Annotated[list[Path] | None, typer.Option(help="Correct text, a sentence to a line.")] = None,
    written: Annotated[list[Path] | None, typer.Option(help="Pairs that were composed as examples.")] = None,
    checkpoints: Annotated[Path, typer.Option(help="The folder for checkpoints.")] = Path("checkpoints"),
    engine: Annotated[EngineName, typer.Option(help="The engine to train.")] = "neural",
    lang: Annotated[options.Code, typer.Option(help="The corpus's language.")] = "zh",
    dev: Annotated[
        list[Path] | None, typer.Option(help="Sentences with references, to tune on (smt, and Japanese).")
    ] = None,
    parser: Annotated[
        Path | None,
        typer.Option(help="A folder of stanza's models or of treebanks, or stanza:PACKAGE to download (wue)."),
    ] = None,
    seed: int = 1,
) -> None:
    """Train a model from corpus files. The same command resumes an interrupted run."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TaskID

    from bot.settings import load_settings
    from engine.languages import LANGUAGES

    console, base_model = Console(stderr=True, markup=False, soft_wrap=True), options.base_model(load_settings())
    for folder in (out, checkpoints):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {folder} ({error.strerror}); name another.") from error
    stages: dict[str, TaskID] = {}
    with Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), "{task.fields[remark]}", console=console
    ) as bars:

        def report(stage: str, done: int, total: int, remark: str) -> None:
            if not console.is_terminal and (stage not in stages or done % max(1, total // 25) == 0):
                console.print(f"{stage}: {done}/{total} {remark}")
            if stage not in stages:
                stages[stage] = bars.add_task(stage, total=total, completed=done, remark=remark)
            bars.update(stages[stage], completed=done, remark=remark)

        files = text or (), written or (), dev or (), parser
        loading.train(engine, Job(LANGUAGES[lang], corpus, out, checkpoints, *files, base_model, seed, report))
    console.print(f"The model is in {out}. To use it, name that folder with --model, or under `models` in config.toml.")
