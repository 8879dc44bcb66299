import logging

import pytest

from tests.scripted import Scripted
from tests.stand_in.server import Telegram
from tests.stand_in.stage import MAINTAINER, Stage


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram
    assert telegram.violations == []


@pytest.fixture
async def stage(telegram, tmp_path, caplog, request):
    """A test fails if the bot logged an error that it did not ask for by naming ``caplog``."""
    async with Stage(telegram, Scripted(), tmp_path / "data") as stage:
        yield stage
    if "caplog" not in request.function.__code__.co_varnames:
        assert [record.message for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def ann(stage):
    return stage.person(100_200_300, "Ann")


@pytest.fixture
def bo(stage):
    return stage.person(200, "Bo <i>")


@pytest.fixture
def admin(stage):
    return stage.person(300, "Cai")


@pytest.fixture
async def maintainer(stage):
    person = stage.person(MAINTAINER, "Dee")
    await person.says("/start")
    return person


@pytest.fixture
def group(stage, admin):
    return stage.group(-1_001_234_567_890_123, admin)
