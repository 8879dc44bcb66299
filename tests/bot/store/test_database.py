import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.store import Pair, open_store
from bot.store.database import FILE_NAME
from bot.store.tables import Base
from engine import HongbiError


def test_the_migrations_build_the_schema_in_a_private_file(tmp_path):
    folder = tmp_path / "100% 新的?"
    with open_store(folder) as store, store.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db.connection()), Base.metadata) == []
    assert stat.S_IMODE((folder / FILE_NAME).stat().st_mode) == 0o600


def test_a_migration_that_fails_leaves_nothing(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("alembic.op.create_index", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            open_store(tmp_path)
    with open_store(tmp_path) as store:
        assert list(store.pairs(approved_only=False)) == []


def test_pairs_stream_in_order_and_by_status(tmp_path):
    statuses = ["pending", "approved", "rejected"]
    with open_store(tmp_path) as store, store.transaction() as db:
        db.add_all(Pair(source=status, target="对", language="zh", by="import", status=status) for status in statuses)
    with open_store(tmp_path) as store:
        assert [pair.source for pair in store.pairs(approved_only=False)] == statuses
        assert [pair.source for pair in store.pairs(approved_only=True)] == ["approved"]


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with open_store(tmp_path) as store, store.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(HongbiError, match="a newer Hongbi wrote it"):
        open_store(tmp_path)


@pytest.mark.parametrize(("folder", "mend"), [(".", "restore it from a copy"), (FILE_NAME, "set data_dir")])
def test_a_file_in_the_way_is_named_and_kept(tmp_path, folder, mend):
    (tmp_path / FILE_NAME).write_text("not a database, but somebody's notes")
    with pytest.raises(HongbiError, match=mend):
        open_store(tmp_path / folder)
    assert (tmp_path / FILE_NAME).read_text() == "not a database, but somebody's notes"
