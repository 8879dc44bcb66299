import pytest

from bot.store import Pair, backups, open_store
from bot.store.schema import revisions
from engine import HongbiError
from tests.databases import query


@pytest.fixture
def database(filled):
    return filled.path


def copies(database):
    return sorted((database.parent / backups.FOLDER).glob("*.db"))


def test_a_backup_is_made_before_a_migration_and_only_then(database, next_version):
    assert copies(database) == []
    for _ in range(2):
        open_store(database.parent).close()
    assert query(database.parent, "SELECT target FROM pairs") == [("migrated",)]
    (copy,) = copies(database)
    backups.restore(database, copy, revisions())
    assert query(database.parent, "SELECT target FROM pairs") == [("高兴",)]


def test_no_migration_runs_without_its_backup(database, next_version):
    (database.parent / backups.FOLDER).write_text("a file in the way")
    with pytest.raises(HongbiError, match="Cannot back up"):
        open_store(database.parent)
    assert query(database.parent, "SELECT target FROM pairs") == [("高兴",)]


def test_the_newest_of_each_kind_are_kept_and_unfinished_ones_are_not(database):
    other = backups.back_up(database, "before-migration")
    unfinished = other.parent / f".{other.name}.x1"
    unfinished.mkdir()
    made = [backups.back_up(database) for _ in range(backups.KEEP + 2)]
    assert copies(database) == [other, *made[2:]]
    assert not unfinished.exists()


def test_a_backup_holds_what_is_committed_and_does_not_wait_for_a_writer(database):
    with open_store(database.parent) as store, store.transaction() as db:
        query(database.parent, "UPDATE pairs SET target = 'committed'")
        db.add(Pair(source="half", target="written", language="zh", by="import"))
        db.flush()
        copy = backups.back_up(database)
    backups.restore(database, copy, revisions())
    assert query(database.parent, "SELECT target FROM pairs") == [("committed",)]
