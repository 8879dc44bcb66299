"""``hongbi retrain``."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from engine import HongbiError

if TYPE_CHECKING:
    from bot.learning.job import Job
    from bot.learning.registry import Registry
    from bot.store.models import Run


def retrain(
    adapter: Annotated[
        bool, typer.Option("--adapter", help="As the weekly run does: train the adapter too, if enough is new.")
    ] = False,
) -> None:
    """Learn from the logged pairs now, and put the result in service if it is no worse."""
    carry_out(lambda job: job.retrain(adapter=adapter))


@contextmanager
def opened_registry() -> Iterator["Registry"]:
    from bot.learning.registry import Registry
    from bot.settings import load_settings
    from bot.store import open_store

    settings = load_settings()
    with open_store(settings.data_dir, settings.database_url) as store:
        yield Registry(settings, store)


def carry_out(start: Callable[["Job"], "Run"]) -> None:
    """With its progress on standard error, and then its outcome."""
    from bot.learning.job import Job

    shown: dict[str, int] = {}

    def report(stage: str, done: int, total: int, _remark: str) -> None:
        tenth = 10 * done // total if total > 1 else 0
        if shown.get(stage) != tenth:
            shown[stage] = tenth
            print(f"{stage}: {10 * tenth}%" if total > 1 else stage, file=sys.stderr)

    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it lets go at once, as on Ctrl-C.
    try:
        with opened_registry() as registry:
            run = start(Job(registry, report=report))
    finally:
        signal.signal(signal.SIGTERM, earlier)
    if run.outcome in ("failed", "skipped"):
        raise HongbiError(run.message)
    print(run.message)
