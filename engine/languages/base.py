"""What the engine asks of a language."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from engine.text.edit import Edit
from engine.text.segments import Span

Miswrite = Callable[[str, int, random.Random], tuple[str, str]]
"""Takes a correct sentence and a number of errors. Gives it with those, and without, in a learner's spelling."""


class Language(ABC):
    code: str
    name: str
    """In English."""
    base_model: str | None
    """The masked language model to train an adapter on, as the hub names it. With None, one is trained too."""
    model: Path
    """The folder of the shipped model."""
    examples: tuple[str, ...]
    """Sentences with errors that the shipped model mends, for a newcomer to try."""
    word_example: str
    """A sentence with a word in brackets."""
    gap_example: str
    """A sentence with empty brackets."""
    scripts: tuple[str, ...] = ()
    """The names that ``script_of`` gives."""
    readings: tuple[str, ...] = ()
    """The systems in which explanations give readings, the default first."""

    @abstractmethod
    def fold(self, text: str) -> str:
        """A view's text in the one script that the models know, at the same length."""

    @abstractmethod
    def script_of(self, text: str) -> str | None:
        """The script that the text is in, or None if it does not show."""

    @abstractmethod
    def unfold(self, folded: str, script_name: str | None, like: str) -> str:
        """Folded text in a script, at the same length, with the variants that ``like`` uses."""

    @abstractmethod
    def editable(self, text: str) -> bool:
        """Whether a correction may remove or write all of these characters."""

    @abstractmethod
    def writable(self, char: str) -> bool:
        """Whether the character is common enough to be proposed."""

    @abstractmethod
    def is_word(self, folded: str) -> bool:
        """Whether a dictionary lists it."""

    @abstractmethod
    def names(self, folded: str) -> Iterable[Span]:
        """Where the wording shows that a name stands."""

    @abstractmethod
    def rename(self, folded: str, rng: random.Random) -> Edit | None:
        """A made-up name for one of the sentence's people, to teach that names vary."""

    @abstractmethod
    def sound(self, folded: str) -> str:
        """What a writer types for this text."""

    @abstractmethod
    def blur(self, sound: str) -> str:
        """A sound without the distinctions that learners often miss."""

    @abstractmethod
    def likeness(self, a: str, b: str) -> tuple[float, float]:
        """How alike two characters are in sound, and in shape, each from 0 to 1."""

    @abstractmethod
    def changes_claim(self, folded: str, edit: Edit) -> bool:
        """Whether the edit changes a negation or a number, which only the writer can judge."""

    @abstractmethod
    def interchangeable(self, before: str, after: str) -> bool:
        """Whether both are right wherever one is, as far as one sentence can show."""

    def permits(self, folded: str, edit: Edit) -> bool:
        """False for what is never a correction: a change of meaning, or from one right wording to another."""
        return True

    def reconciled(self, folded: str, chances: Mapping[Edit, float]) -> Mapping[Edit, float]:
        """With edits that only work together made one, and those that must not meet kept apart."""
        return chances

    def common_words(self, clean: Sequence[str]) -> list[str]:
        """Words to suggest from, for a language with no published base model. ``clean`` is correct, folded text."""
        return []

    def suits(self, folded: str, start: int, end: int, word: str) -> bool:
        """Whether one of those words could be suggested for ``folded[start:end]``."""
        return True

    def miswriter(self, clean: Sequence[str]) -> Miswrite | None:
        """The language's own rules for synthetic errors, if it has any. ``clean`` is correct, folded text."""
        return None
