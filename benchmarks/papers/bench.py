"""What each paper's module is given, and what it gives back."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import engine
from engine.bundle import Bundle, digest
from engine.corrector import Corrector
from engine.files import atomically
from engine.languages import LANGUAGES
from engine.stages import Job


@dataclass(frozen=True, slots=True)
class Table:
    """Floats are shown to four places, and integers with separators."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | float]]


@dataclass(frozen=True)
class Bench:
    """``data`` holds ``zh/`` and ``ja/``. ``work`` keeps models and dear results from one run to the next."""

    data: Path
    work: Path

    def cached(self, name: str, compute: Callable[[], Any], *depends_on: Path | str) -> Any:
        """What ``compute`` gives, by way of JSON. It runs again only if one of these files or strings changes."""
        file = self.work / "results" / f"{name}-{digest(*depends_on)}.json"
        if not file.exists():
            print(f"Measuring {name}", file=sys.stderr)
            result = json.dumps(compute(), ensure_ascii=False)
            with atomically(file) as draft:
                draft.write_text(result, encoding="utf-8")
        return json.loads(file.read_text(encoding="utf-8"))

    def job(self, name: str, corpus: Sequence[Path], language: str = "zh", **more: Any) -> Job:
        """For a model in ``work / name``. Every job shares one stanza parser, trained on the treebanks."""
        more.setdefault("parser", self.data / language / "treebanks")
        return Job(LANGUAGES[language], corpus, self.work / name, self.work, report=_report, **more)

    @cached_property
    def default(self) -> Corrector:
        """The default engine, for Chinese."""
        return engine.load(many=True)

    @property
    def default_version(self) -> str:
        """For ``cached``; it does not open the model."""
        return Bundle(LANGUAGES["zh"].model).version


def _report(stage: str, done: int, total: int, remark: str) -> None:
    if done % max(1, total // 10) == 0:
        print(f"{stage}: {done}/{total} {remark}", file=sys.stderr)
