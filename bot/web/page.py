"""The try-it page. It needs no script, and its text is neither stored nor logged."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, get_args

from aiohttp import web

from bot.blanks import MAX_BLANKS, are_alone, is_request, suggest_for
from bot.presentation import LESS_SURE, correction, findings, verdict
from bot.settings import Settings
from bot.web.rendering import render
from engine import Corrector, InputError, Strictness
from engine.languages import LANGUAGES
from engine.text.blanks import find_blanks

MAX_TEXT = 4096
"""As long as a Telegram message."""
MAX_WAITING = 16
_MAX_BODY = 1 << 20
_LEVELS: tuple[Strictness, ...] = get_args(Strictness)


def make_app(corrector: Corrector, settings: Settings) -> web.Application:
    page = _Page(corrector, settings)
    app = web.Application(client_max_size=_MAX_BODY)
    app.add_routes(
        [web.get("/", page.blank), web.post("/", page.answer), web.static("/static", Path(__file__).parent / "static")]
    )
    app.cleanup_ctx.append(page.lifetime)
    return app


class _Page:
    def __init__(self, corrector: Corrector, settings: Settings) -> None:
        self._corrector = corrector
        self._strictness = settings.strictness
        self._languages = [LANGUAGES[code] for code in settings.languages]
        self._names = " or ".join(language.name for language in self._languages)
        self._worker = ThreadPoolExecutor(1, "page")  # One, so that the page cannot take every core from the chats.
        self._waiting = 0

    async def lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        yield
        self._worker.shutdown(wait=False, cancel_futures=True)

    async def blank(self, _request: web.Request) -> web.Response:
        return self._render("", self._strictness)

    async def answer(self, request: web.Request) -> web.Response:
        limit = f"The page checks up to {MAX_TEXT:,} characters at a time"
        try:
            form = await request.post()
        except web.HTTPRequestEntityTooLarge:
            return self._refuse("", self._strictness, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"{limit}; send less.")
        except (ValueError, LookupError):
            return self._refuse("", self._strictness, HTTPStatus.BAD_REQUEST, "That was not a form in UTF-8.")
        typed = form.get("text")
        text = typed.replace("\r\n", "\n") if isinstance(typed, str) else ""
        level = next((level for level in _LEVELS if level == form.get("strictness")), self._strictness)
        if not text.strip():
            return self._refuse(
                text, level, HTTPStatus.BAD_REQUEST, f"Type some {self._names} first, or try an example."
            )
        if len(text) > MAX_TEXT:
            problem = f"{limit}, and this has {len(text):,}; send it in parts."
            return self._refuse(text, level, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, problem)
        if self._waiting >= MAX_WAITING:
            return self._refuse(text, level, HTTPStatus.TOO_MANY_REQUESTS, "Hongbi is busy; try again in a moment.")
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._worker, self._correct, text, level, "harder" in form)
        finally:
            self._waiting -= 1

    def _correct(self, text: str, level: Strictness, harder: bool) -> web.Response:
        """Brackets may be a heading and no request, so a text that has them is checked as well."""
        corrector, blanks = self._corrector, find_blanks(text)
        read = corrector.guess if harder else partial(corrector.check, strictness=level)
        check = read(text, protected=blanks)
        shown: dict[str, Any] = {
            "correction": correction(check),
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
                shown["blanks"] = [suggest_for(corrector, text, blank, check.language) for blank in wanted]
            except InputError as error:
                shown["problem"] = str(error)
        return self._render(text, level, check=check, guess=harder, **shown)

    def _refuse(self, text: str, level: Strictness, status: HTTPStatus, problem: str) -> web.Response:
        response = self._render(text, level, problem=problem)
        response.set_status(status)
        return response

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
