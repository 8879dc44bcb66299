import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from bot.store import Pair, connect, open_store, schema, snapshots
from bot.store.sqlite import FILE_NAME
from bot.store.tables import Base, Decision, Learner
from engine import HongbiError
from tests.databases import opened
from tests.reviewed import log


def test_the_migrations_build_the_schema(tmp_path, database_url):
    with opened(tmp_path) as store, store.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db.connection()), Base.metadata) == []


def test_the_file_is_private(tmp_path):
    with open_store(tmp_path / "100% 新的?") as store:
        assert stat.S_IMODE(store.path.stat().st_mode) == 0o600


def test_first_starts_at_one_moment_migrate_once(tmp_path, database_url, monkeypatch):
    upgrade, calls = schema.upgrade, []
    monkeypatch.setattr(schema, "upgrade", lambda connection: calls.append(upgrade(connection)))
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda _: opened(tmp_path).close(), range(3)))
    assert len(calls) == 1


def test_a_migration_that_fails_leaves_nothing(tmp_path, database_url, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("alembic.op.create_index", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            opened(tmp_path)
    with opened(tmp_path) as store:
        assert list(store.pairs(approved_only=False)) == []


def test_pairs_stream_in_order_and_by_status(tmp_path, database_url):
    statuses = ["pending", "approved", "rejected"]
    with opened(tmp_path) as store, store.transaction() as db:
        db.add_all(Pair(source=status, target="对", language="zh", by="import", status=status) for status in statuses)
    with opened(tmp_path) as store:
        assert [pair.source for pair in store.pairs(approved_only=False)] == statuses
        assert [pair.source for pair in store.pairs(approved_only=True)] == ["approved"]


def test_a_database_from_a_newer_version_is_left_alone(tmp_path, database_url):
    with opened(tmp_path) as store, store.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(HongbiError, match="a newer Hongbi wrote it"):
        opened(tmp_path)


@pytest.mark.parametrize(("folder", "mend"), [(".", "restore it from a copy"), (FILE_NAME, "set data_dir")])
def test_a_file_in_the_way_is_named_and_kept(tmp_path, folder, mend):
    (tmp_path / FILE_NAME).write_text("not a database, but somebody's notes")
    with pytest.raises(HongbiError, match=mend):
        open_store(tmp_path / folder)
    assert (tmp_path / FILE_NAME).read_text() == "not a database, but somebody's notes"


def test_pairs_from_the_first_schema_are_backed_up_and_join_their_groups(tmp_path, database_url):
    old = (
        "learners (id, unlogged) VALUES (1, false)",
        "pairs (source, target, language, corrected_by, status, unsettled, user_id, agreed, created_at) "
        "VALUES ('我很高行', '我很高行', 'zh', 'button', 'pending', '[]', 1, 0, 1e9)",
        """decisions VALUES (9, 1, 0, 4, '我很高行', 'button', '["我很高兴"]', NULL, false, NULL, NULL, 0, '[]')""",
    )
    with connect(tmp_path, database_url) as store, store.transaction() as db:
        if store.shared:
            db.execute(text("CREATE SCHEMA hongbi"))
        schema.upgrade(db.connection(), "0001")
        for rows in old:
            db.execute(text(f"INSERT INTO {rows}"))
    with opened(tmp_path) as store, store.transaction() as db:
        log(db, 2, "他也很高行", None)
        assert len(set(db.scalars(select(Pair.edit_key)))) == 1
        assert db.get(Learner, 1).pseudonym
        assert db.get(Decision, 9).week == 1653
        copies = snapshots.names(db.connection()) if store.shared else tmp_path.glob("backups/*.before-migration.db")
        assert len(list(copies)) == 1
