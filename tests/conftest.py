"""Fixtures for every test, and a wall between the tests and the user's own data and settings."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

import engine

pytest_plugins = ["tests.databases"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_settings(tmp_path_factory, monkeypatch):
    """Set as variables, so that child processes are kept away too."""
    for name in [name for name in os.environ if name.upper().startswith("HONGBI_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HONGBI_CONFIG", os.devnull)
    monkeypatch.setenv("HONGBI_DATA_DIR", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="session")
def corrector():
    """The shipped model. Its build is cached, as it is for users."""
    return engine.load()


@pytest.fixture(scope="session")
def bilingual():
    return engine.load(languages=["zh", "ja"])


@pytest.fixture(scope="session")
def shared_data():
    """The corpora, which are not part of the repository."""
    path = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not path.is_dir():
        pytest.skip("needs the corpora in ../shared/data")
    return path
