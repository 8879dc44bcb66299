"""``hongbi train``."""

from pathlib import Path
from typing import Annotated

import typer

from engine import InputError


def train(
    corpus: Annotated[list[Path], typer.Argument(help="Learners' pairs: TSV or JSON Lines files, or their folders.")],
    out: Annotated[Path, typer.Option(help="The folder for the new model.")] = Path("model"),
    text: Annotated[list[Path] | None, typer.Option(help="Correct text, a sentence to a line.")] = None,
    written: Annotated[list[Path] | None, typer.Option(help="Pairs that were composed as examples.")] = None,
    checkpoints: Annotated[Path, typer.Option(help="The folder for checkpoints.")] = Path("checkpoints"),
    seed: int = 1,
    rank: Annotated[int, typer.Option(min=1, help="The adapter's rank.")] = 32,
) -> None:
    """Train a model from corpus files. The same command resumes an interrupted run."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TaskID

    from bot.settings import load_settings
    from engine.languages import LANGUAGES
    from engine.training.mix import Corpora
    from engine.training.model import train_model
    from engine.training.trainer import Recipe

    language, console = LANGUAGES["zh"], Console(stderr=True, markup=False, soft_wrap=True)
    base_model = str(load_settings().base_model or language.base_model)
    for folder in (out, checkpoints):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {folder} ({error.strerror}); name another.") from error
    console.print("Reading the corpora.")
    corpora = Corpora.read(language, corpus, written or [], text or [])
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

        train_model(corpora, Recipe(seed, rank), base_model, out, checkpoints, report)
    console.print(f"The model is in {out}. To use it, set `model` in config.toml to that folder.")
