"""A user's text as the models take it, and the way back for what they write."""

from collections.abc import Sequence
from functools import cached_property

from engine.errors import InputError
from engine.languages.base import Language
from engine.languages.detect import OTHER, detect
from engine.result import MAX_TEXT
from engine.text.edit import Edit, apply
from engine.text.segments import Span, Window, sentences, windows
from engine.text.view import View


class Message:
    def __init__(
        self, text: str, language: Language, assume: str | None, script: str | None, protected: Sequence[Span] = ()
    ) -> None:
        if len(text) > MAX_TEXT:
            raise InputError(f"The text has {len(text):,} characters; send at most {MAX_TEXT:,} at a time.")
        if assume not in (None, language.code):
            raise InputError(f"There is no model for the language {assume!r}; use {language.code!r}.")
        self._language, self._script = language, script
        self.view = View.of(text, protected)
        spans = sentences(self.view.text)
        codes = detect([self.view.text[start:end] for start, end in spans], assume)
        self.windows = [
            (w, code) for span, code in zip(spans, codes, strict=True) for w in windows(self.view.text, span)
        ]
        """Each with the language of its sentence."""
        self.language = language.code if language.code in codes else next((c for c in codes if c != OTHER), OTHER)

    def folded(self, window: Window) -> str:
        return self._folded[window.start : window.end]

    @cached_property
    def _folded(self) -> str:
        return self._language.fold(self.view.text)

    @cached_property
    def _main_script(self) -> str | None:
        return self._language.script_of(self.view.text) or self._script

    def written(self, window: Window, edit: Edit) -> str:
        """A window's edit's replacement in the writer's script, converted in its context."""
        own = self.view.text[window.start : window.end]
        script = self._language.script_of(own) or self._main_script
        corrected = self._language.unfold(apply(self.folded(window), [edit]), script, own)
        return corrected[edit.start : edit.start + len(edit.replacement)]

    def restore(self, window: Window, segment: Span, edit: Edit) -> Edit:
        """A window's edit, in the user's own offsets and script."""
        placed = edit.shifted(window.start)
        return self.view.restore(placed, self.written(window, edit), placed.start == segment[0], self._folded)
