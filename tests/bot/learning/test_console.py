"""The console's models page on the real registry, with two languages."""

import re
import threading
from functools import partial
from html import unescape
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession, CookieJar, web
from aiohttp.test_utils import TestServer

from bot.learning.child import in_process
from bot.learning.control import Control
from bot.learning.job import Job
from bot.learning.serving import Serving
from bot.review import access
from bot.review.record import Reviewer
from bot.web.console import make_console
from tests.bot.learning.school import make_model, open_scripted
from tests.stand_in.stage import until


@pytest.fixture
async def console(school, monkeypatch):
    monkeypatch.setattr("bot.learning.control.Job", partial(Job, runner=in_process))
    school.configure(models=[*school.models, make_model(school.folder / "ja", "ja", "ja").folder], languages="zh,ja")
    control, app = Control(school.registry, Serving(school.registry, open_scripted)), web.Application()
    app.add_subapp("/console", make_console(school.settings, school.store, control))
    with school.store.transaction() as db:
        link = access.new_link(db, school.settings, Reviewer("Dee"))
    async with (
        TestServer(app) as server,
        ClientSession(server.make_url("/console/"), cookie_jar=CookieJar(unsafe=True)) as client,
    ):
        entered = await client.post("sign-in", data={"token": link.rpartition("=")[2]})
        token = re.search(r'name="token" value="(\w+)"', await entered.text())[1]

        async def get(path):
            return unescape(await (await client.get(path)).text())

        async def post(path, expected=200, **fields):
            response = await client.post(path, data={"token": token} | fields)
            assert response.status == expected
            return unescape(await response.text())

        yield SimpleNamespace(get=get, post=post, control=control)
    control.close()


async def test_retraining_rolling_back_and_promoting(school, console):
    control, released = console.control, threading.Event()
    chinese, japanese = control.serving.version.split("+")
    school.add("正", language="ja")
    school.during = lambda: released.wait(30)
    assert "Retraining…" in await console.post("retrain")
    assert "A retrain is under way" in await console.post("retrain", 409)
    released.set()
    await until(lambda: control.runs()[0].outcome == "promoted")
    taught = school.registry.in_service("ja").version
    page = await console.get("models")
    assert re.findall("<h2>(.*?)</h2>", page) == ["Chinese", "Japanese", "Latest runs"]
    assert re.findall(r"<b>(\S+)</b> <span class=.tag (\w+)", page) == [
        (chinese, "serving"),
        (taught, "serving"),
        (japanese, "previous"),
    ]
    assert "41.0%" in await console.get("charts")

    assert "nothing to roll back to" in await console.post("roll-back", 409, name="zh")
    assert f"{japanese} is back in service" in await console.post("roll-back", name="ja")
    assert control.serving.version == f"{chinese}+{japanese}"
    assert f"{taught} is now in service" in await console.post("promote", name=taught)
    assert control.serving.version == f"{chinese}+{taught}"


async def test_a_promoted_model_that_does_not_open_is_reported_and_recorded(school, console):
    answering, school.passes = console.control.serving.version, False
    school.learn("坏")
    [version] = school.shelved
    assert f"{answering} still answers" in await console.post("promote", name=version)
    assert (school.serving, console.control.serving.version) == (version, answering)
    assert f"{version} is now in service. But it did not open." in await console.get("record")
