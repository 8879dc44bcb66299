from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestServer

from bot.review import access
from bot.review.record import Reviewer
from bot.settings import Settings
from bot.store import open_store
from bot.web.app import make_app
from bot.web.console import make_console
from tests.reviewed import Models, log
from tests.scripted import Scripted

USER = 123_456_789


@pytest.fixture
async def site(tmp_path):
    settings, models = Settings(data_dir=tmp_path, telegram={"maintainers": [900]}), Models()
    with open_store(tmp_path) as store:
        with store.transaction() as db:
            log(db, USER, "<script>alert(1)</script>我很高行。", 3)
            log(db, USER, "我买了一个衬衫。")
            log(db, USER + 1, "他有一个衬衫，他很欢它。")
        app = make_app(Scripted(), settings)
        app.add_subapp("/console", make_console(settings, store, models))

        def link(reviewer=Reviewer("Dee <b>")):  # noqa: B008
            with store.transaction() as db:
                return access.new_link(db, settings, reviewer).replace(":8080", f":{server.port}")

        def pairs():
            return [(pair.status, pair.target) for pair in store.pairs(approved_only=False)]

        async with TestServer(app) as server:
            url = str(server.make_url("/console/"))
            yield SimpleNamespace(url=url, link=link, pairs=pairs, store=store, models=models)
