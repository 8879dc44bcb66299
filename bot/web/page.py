"""The try-it page. It needs no script, and its text is neither stored nor logged."""

from functools import partial
from http import HTTPStatus
from itertools import pairwise
from typing import Any, get_args

from aiohttp import web

from bot.blanks import MAX_BLANKS, are_alone, is_request, suggest_for
from bot.presentation import LESS_SURE, Pieces, changes, findings, verdict
from bot.settings import Settings
from bot.web.desk import Desk
from bot.web.refusals import Refusal, form_of
from bot.web.rendering import render
from engine import Check, Corrector, InputError, Strictness
from engine.languages import LANGUAGES
from engine.text.blanks import find_blanks

MAX_TEXT = 4096
"""As long as a Telegram message."""
_LEVELS: tuple[Strictness, ...] = get_args(Strictness)


class Page:
    def __init__(self, corrector: Corrector, settings: Settings, desk: Desk) -> None:
        self._corrector, self._desk = corrector, desk
        self._strictness = settings.strictness
        self._languages = [LANGUAGES[code] for code in settings.languages]
        self._names = " or ".join(language.name for language in self._languages)
        self.routes = [web.get("/", self._blank), web.post("/", self._answer)]

    async def _blank(self, _request: web.Request) -> web.Response:
        return self._render("", self._strictness)

    async def _answer(self, request: web.Request) -> web.Response:
        """A refusal keeps the text in its box."""
        text, level = "", self._strictness
        try:
            form = await form_of(request)
            text = form.get("text", "").replace("\r\n", "\n")
            level = next((level for level in _LEVELS if level == form.get("strictness")), level)
            if not text.strip():
                raise Refusal(HTTPStatus.BAD_REQUEST, f"Type some {self._names} first, or try an example.")
            return await self._desk.run(request, text, partial(self._correct, text, level, "harder" in form), MAX_TEXT)
        except Refusal as refusal:
            response = self._render(text, level, problem=str(refusal))
            response.set_status(refusal.status)
            response.headers.update(refusal.headers)
            return response

    def _correct(self, text: str, level: Strictness, harder: bool) -> web.Response:
        """Brackets may be a heading and no request, so a text that has them is checked as well."""
        corrector, blanks = self._corrector, find_blanks(text)
        read = corrector.guess if harder else partial(corrector.check, strictness=level)
        check = read(text, protected=blanks)
        shown: dict[str, Any] = {
            "correction": _by_language(check),
            "findings": findings(check),
            "verdict": verdict(check),
        }
        wanted = [blank for blank in blanks if is_request(text, blank)] if check.checked and not harder else []
        if are_alone(text, blanks):
            return self._render(text, level, problem="Suggestions need a sentence around the brackets.")
        if len(wanted) > MAX_BLANKS:
            shown["problem"] = f"The brackets were left alone: Hongbi suggests words for up to {MAX_BLANKS} at a time."
        elif wanted:
            try:
                shown["blanks"] = [suggest_for(corrector, text, blank, check.language_at(blank[0])) for blank in wanted]
            except InputError as error:
                shown["problem"] = str(error)
        return self._render(text, level, check=check, guess=harder, **shown)

    def _render(self, text: str, level: Strictness, **answer: Any) -> web.Response:
        return render(
            "page.html",
            text=text,
            level=level,
            levels=_LEVELS,
            languages=self._languages,
            names=self._names,
            less_sure=LESS_SURE,
            **answer,
        )


def _by_language(check: Check) -> list[tuple[Pieces, str]]:
    """The first fixes, cut where the language changes: a browser draws the same character differently in each."""
    stretches = []
    for start, end in pairwise([0, *(at for at, _ in check.turns[1:]), len(check.text)]):
        edits = (edit for s in check.flagged if start <= s.start < end for edit in s.candidates[0].edits)
        stretches.append((changes(check.text, edits, start, end), check.language_at(start)))
    return stretches
