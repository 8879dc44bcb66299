"""What the pipeline asks of an engine, and how engines are named, opened and trained."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from engine.text.edit import Edit, Mark
from engine.text.segments import Span

if TYPE_CHECKING:
    from engine.languages.base import Language

EngineName = Literal["neural", "smt", "wue", "ensemble"]
Precision = Literal["int8", "float"]
Report = Callable[[str, int, int, str], None]
"""Takes a stage's name, how much of it is done, its size, and a remark."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What an engine makes of one segment. Offsets are into the window's text."""

    suspicion: float = 0
    """How many errors it expects here. 0 means that the segment was not read."""
    chances: Mapping[Edit, float] = field(default_factory=dict)
    """For each edit, the chance that a corrector would make exactly that one."""
    verdict: tuple[Mark, ...] = ()
    """The errors, from an engine that proposes no fixes."""


class Engine(Protocol):
    """Detects, proposes and ranks for one language, on windows of folded text. Safe to call from several threads."""

    @property
    def language(self) -> "Language": ...

    @property
    def version(self) -> str: ...

    def examine(self, text: str, segments: Sequence[Span], forced: Span | None = None) -> list[Finding]:
        """One for each segment. The ``forced`` one gets edits however sound it looks."""

    def score(self, finding: Finding, rate: float) -> float:
        """From 0 to 1, on the scale of ``THRESHOLDS``. ``rate`` is the whole message's errors for each character."""

    def suggest(self, text: str, start: int, end: int) -> list[tuple[str, float]]:
        """Words for ``text[start:end]``, best first."""


@dataclass(frozen=True, slots=True)
class Setup:
    """How a model is opened on this machine; ``load`` explains each field."""

    cache: Path | None = None
    base_model: str | None = None
    precision: Precision = "int8"
    notify: Callable[[str], None] = lambda _: None
    many: bool = False


@dataclass(frozen=True, slots=True)
class Job:
    """What ``hongbi train`` was given. Each engine takes what it needs."""

    language: "Language"
    corpus: Sequence[Path]
    out: Path
    checkpoints: Path
    text: Sequence[Path] = ()
    written: Sequence[Path] = ()
    dev: Sequence[Path] = ()
    """Sentences with references, to tune on."""
    parser: Path | None = None
    """A folder of stanza's models, or of treebanks to train them on."""
    base_model: str | None = None
    seed: int = 1
    report: Report = lambda *_: None
