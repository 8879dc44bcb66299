"""A user's text as the models take it, and the way back for what they write."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby

from engine.errors import InputError
from engine.languages.base import Language
from engine.languages.detect import OTHER, detect
from engine.result import MAX_TEXT
from engine.text.edit import Edit, apply
from engine.text.segments import Span, Window, sentences, windows
from engine.text.view import View


class Message:
    def __init__(
        self,
        text: str,
        languages: Mapping[str, Language],
        assume: str | None,
        script: str | None,
        protected: Sequence[Span] = (),
    ) -> None:
        if len(text) > MAX_TEXT:
            raise InputError(f"The text has {len(text):,} characters; send at most {MAX_TEXT:,} at a time.")
        if assume is not None and assume not in languages:
            raise InputError(f"There is no model for the language {assume!r}; use {' or '.join(languages)}.")
        self._script = script
        self.view = View.of(text, protected)
        spans = sentences(self.view.text)
        fallback = next(iter(languages)) if len(languages) == 1 else OTHER
        codes = detect([self.view.text[start:end] for start, end in spans], assume, fallback)
        cut = [(w, code) for span, code in zip(spans, codes, strict=True) for w in windows(self.view.text, span)]
        self.windows = dict(cut)
        """Each with the language of its sentence."""
        readable = [code for code in codes if code in languages]
        self.checked = bool(readable)
        self.language = next((code for code in readable or codes if code != OTHER), OTHER)
        self._languages = languages
        self._folded = {code: languages[code].fold(self.view.text) for code in set(readable)}

    @property
    def turns(self) -> tuple[tuple[int, str], ...]:
        """Where in the user's text each run of sentences in a checked language begins, if there are several."""
        checked = ((window, code) for window, code in self.windows.items() if code in self._languages)
        firsts = [next(run) for _, run in groupby(checked, key=lambda item: item[1])]
        return tuple((self.view.starts[window.start], code) for window, code in firsts) if firsts[1:] else ()

    def folded(self, window: Window, code: str) -> str:
        return self._folded[code][window.start : window.end]

    def written(self, window: Window, code: str, edit: Edit) -> str:
        """A window's edit's replacement in the writer's script, converted in its context."""
        language, own = self._languages[code], self.view.text[window.start : window.end]
        script = language.script_of(own) or self._scripts[code] or self._script
        corrected = language.unfold(apply(self.folded(window, code), [edit]), script, own)
        return corrected[edit.start : edit.start + len(edit.replacement)]

    @cached_property
    def _scripts(self) -> dict[str, str | None]:
        """For each language, the script of all its sentences together."""
        text, found = self.view.text, self.windows.items()
        own = {code: "".join(text[w.start : w.end] for w, its in found if its == code) for code in self._folded}
        return {code: self._languages[code].script_of(part) for code, part in own.items()}

    def restore(self, window: Window, segment: Span, edit: Edit) -> Edit:
        """A window's edit, in the user's own offsets and script."""
        placed, code = edit.shifted(window.start), self.windows[window]
        written = self.written(window, code, edit)
        return self.view.restore(placed, written, placed.start == segment[0], self._folded[code])
