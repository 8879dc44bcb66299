import pytest

from bot.store import open_store


@pytest.fixture
def store(tmp_path, database_url):
    with open_store(tmp_path, database_url) as store:
        yield store


@pytest.fixture
def db(store):
    with store.transaction() as db:
        yield db
