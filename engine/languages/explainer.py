"""What the engine asks of a language that can explain its fixes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, Protocol

from engine.text.edit import Edit

Readings = Literal["pinyin", "zhuyin", "kana"]
"""A language that lacks the system asked for uses its own first one."""

_FOLDER = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Word:
    """A whole word in the writer's script. ``gloss`` is English, and empty if no dictionary has the word."""

    text: str
    reading: str
    gloss: str


@dataclass(frozen=True, slots=True)
class Reason:
    """A rule that holds for an edit. Its message is ``{kind}.{rule}``, or else the shared ``any-kind.{rule}``.

    ``slots`` fill the message with text, and ``notes`` with other messages, which they name.
    """

    kind: str
    rule: str
    slots: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)


class Explainer(Protocol):
    """The ``explain`` package in a language's folder."""

    def reason(self, text: str, edit: Edit) -> Reason | None: ...

    def words(self, text: str, edit: Edit, readings: Readings) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
        """The words that the edit touches, before it and after it."""


@cache
def _explainers() -> dict[str, str]:
    return {path.parent.name: f"{__package__}.{path.parent.name}.explain" for path in _FOLDER.glob("*/explain")}


def explainer_of(language: str) -> Explainer | None:
    module = _explainers().get(language)
    return import_module(module) if module else None


def message_files(locale: str) -> list[Path]:
    """The Fluent files of one interface language: the shared one, then each explainer's."""
    return [_FOLDER / "locales" / f"{locale}.ftl", *sorted(_FOLDER.glob(f"*/explain/locales/{locale}.ftl"))]
