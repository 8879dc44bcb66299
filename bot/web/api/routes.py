"""``/api/check`` and ``/api/suggest``, which answer as ``--json`` does."""

from aiohttp import web
from pydantic import ValidationError

from bot.settings import Settings
from bot.web.api.query import Query
from bot.web.desk import Desk
from bot.web.refusals import invalid, json_response, reading
from engine import Corrector


class Api:
    def __init__(self, corrector: Corrector, settings: Settings, desk: Desk) -> None:
        self._corrector, self._strictness, self._desk = corrector, settings.strictness, desk
        self.routes = [
            web.post("/api/check", self._check),
            web.post("/api/suggest", self._suggest),
            web.get("/api/openapi.json", _describe),
        ]

    async def _check(self, request: web.Request) -> web.Response:
        query = await _query(request)

        def check() -> web.Response:
            level = query.strictness or self._strictness
            return json_response(self._corrector.check(query.text, strictness=level, language=query.language).to_json())

        return await self._desk.run(request, query.text, check)

    async def _suggest(self, request: web.Request) -> web.Response:
        query = await _query(request)

        def suggest() -> web.Response:
            return json_response(self._corrector.suggest(query.text, language=query.language).to_json())

        return await self._desk.run(request, query.text, suggest)


async def _query(request: web.Request) -> Query:
    """Whatever type the request declares, since ``curl -d`` calls everything a form."""
    async with reading(request):
        body = (await request.read()).decode("utf-8-sig")
    try:
        return Query.model_validate_json(body)
    except ValidationError as error:
        raise invalid(error, "body") from None


async def _describe(_request: web.Request) -> web.Response:
    from bot.web.api.openapi import description  # Its models would only slow the start.

    return json_response(description())
