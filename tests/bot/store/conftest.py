import shutil

import pytest

import migrations
from bot.store import Pair
from bot.store.schema import revisions
from tests.databases import opened

NEXT_MIGRATION = """
from alembic import op
revision, down_revision = "9000", "{}"
def upgrade():
    op.execute("UPDATE pairs SET target = 'migrated'")
"""


@pytest.fixture
def filled(tmp_path):
    with opened(tmp_path / "data") as store, store.transaction() as db:
        db.add(Pair(source="高行", target="高兴", language="zh", by="import"))
    return store


@pytest.fixture
def next_version(filled, tmp_path, monkeypatch):
    folder = shutil.copytree(migrations.__path__[0], tmp_path / "migrations")
    (folder / "versions/9000_next.py").write_text(NEXT_MIGRATION.format(revisions()[0]))
    monkeypatch.setattr(migrations, "__path__", [str(folder)])
