"""The ways in to the engine: the page, the JSON API and LanguageTool's, all behind one gate and one desk."""

from pathlib import Path

from aiohttp import web

from bot.settings import Settings
from bot.web.access import Gate
from bot.web.api import Api
from bot.web.desk import Desk
from bot.web.languagetool import LanguageTool
from bot.web.monitoring import timed
from bot.web.page import Page
from bot.web.refusals import MAX_BODY
from engine import Corrector


def make_app(corrector: Corrector, settings: Settings) -> web.Application:
    app = web.Application(client_max_size=MAX_BODY, middlewares=[timed])
    gate, desk = Gate(settings), Desk(settings)
    for door in (Page, Api, LanguageTool):
        app.add_routes(gate.guarded(door(corrector, settings, desk).routes))
    app.add_routes([web.static("/static", Path(__file__).parent / "static")])
    app.cleanup_ctx.append(desk.lifetime)
    return app
