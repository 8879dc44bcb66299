import stat
from pathlib import Path

from bot.settings import load_settings
from bot.store import open_store
from bot.store.schema import revisions
from bot.store.sqlite import FILE_NAME


def add(hongbi, row):
    hongbi("import", "-", "--format", "tsv", "--approve", stdin=row.encode())


def test_a_backup_is_restored_and_the_restore_can_be_taken_back(hongbi):
    add(hongbi, "高行\t高兴")
    copy = Path(hongbi("backup").out.strip())
    assert [stat.S_IMODE(path.stat().st_mode) for path in (copy, copy.parent)] == [0o600, 0o700]
    add(hongbi, "一个\t一件")
    assert hongbi("restore", copy).status == 0
    assert hongbi("export").out == "高行\t高兴\n"
    assert stat.S_IMODE((load_settings().data_dir / FILE_NAME).stat().st_mode) == 0o600
    hongbi("restore", *copy.parent.glob("*.before-restore.db"))
    assert hongbi("export").out == "高行\t高兴\n一个\t一件\n"


def test_a_copy_made_elsewhere_overwrites_nothing_and_moves_to_a_new_machine(hongbi, tmp_path, monkeypatch):
    add(hongbi, "高行\t高兴")
    copy = tmp_path / "100% 新的?.db"
    assert hongbi("backup", copy).out == f"{copy}\n"
    assert "exists already" in hongbi("backup", copy).err
    assert Path(hongbi("backup", tmp_path).out.strip()).parent == tmp_path
    monkeypatch.setenv("HONGBI_DATA_DIR", str(tmp_path / "new"))
    assert "no database" in hongbi("backup").err
    hongbi("restore", copy)
    assert hongbi("export").out == "高行\t高兴\n"


def test_a_damaged_database_is_set_aside(hongbi):
    add(hongbi, "高行\t高兴")
    copy = Path(hongbi("backup").out.strip())
    (load_settings().data_dir / FILE_NAME).write_text("wreckage " * 100)
    assert hongbi("backup").status == 1
    hongbi("restore", copy)
    assert hongbi("export").out == "高行\t高兴\n"
    assert [path.read_text()[:8] for path in copy.parent.glob("*.damaged.db")] == ["wreckage"]


def test_a_restore_that_is_refused_changes_nothing(hongbi, tmp_path):
    add(hongbi, "高行\t高兴")
    copy = Path(hongbi("backup").out.strip())
    add(hongbi, "一个\t一件")
    with open_store(load_settings().data_dir):
        assert "stop the bot" in hongbi("restore", copy).err
    whole = copy.read_bytes()
    for content, cause in [
        (b"", "not a backup"),
        (b"notes" * 100, "not a database"),
        (whole[: len(whole) // 2], "malformed"),
        (whole.replace(revisions()[0].encode(), b"9999"), "newer Hongbi"),
    ]:
        (tmp_path / "bad.db").write_bytes(content)
        assert cause in hongbi("restore", tmp_path / "bad.db").err
    assert "No such file" in hongbi("restore", tmp_path / "missing.db").err
    assert hongbi("export").out == "高行\t高兴\n一个\t一件\n"
