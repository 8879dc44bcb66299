from contextlib import AsyncExitStack

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.settings import Settings
from bot.web.app import make_app
from tests.scripted import Scripted


@pytest.fixture
def scripted():
    return Scripted()


@pytest.fixture
async def client_of(scripted):
    """The server is on loopback, whatever host the settings name."""
    async with AsyncExitStack() as stack:
        yield lambda corrector=scripted, **settings: stack.enter_async_context(
            TestClient(TestServer(make_app(corrector, Settings(**settings))))
        )


@pytest.fixture
async def client(client_of):
    return await client_of()
