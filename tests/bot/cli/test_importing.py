import gzip

import pytest

from bot.settings import load_settings
from tests.databases import opened

ROWS = "我很高行\t我很高兴\n一个衬衫\t一件衬衫\n"


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def stored(*names):
    with opened(load_settings().data_dir) as store:
        return [tuple(getattr(pair, name) for name in names) for pair in store.pairs(approved_only=False)]


def test_a_second_import_adds_nothing_but_may_approve(hongbi, file):
    path = file("class.tsv", ROWS * 2)
    assert hongbi("import", path).out == "Added 2 pending pairs.\nAlready stored or repeated: 2.\n"
    assert hongbi("import", path).out.startswith("Added 0 ")
    assert stored("by", "status", "language", "document") == [("import", "pending", "zh", "class.tsv")] * 2
    assert "Newly approved: 2." in hongbi("import", path, "--approve").out
    assert hongbi("export").out == ROWS


@pytest.mark.parametrize("bad", ["没有改正\n".encode(), "我很".encode() + b"\xe9\t\xe5\xa5\xbd\n"])
def test_a_bad_line_late_in_the_file_leaves_nothing_unless_it_is_skipped(hongbi, file, bad):
    path = file("class.tsv", "".join(f"{n}个衬衫\t{n}件衬衫\n" for n in range(2500)).encode() + bad)
    result = hongbi("import", path)
    assert (result.status, stored("source")) == (1, [])
    assert "line 2501" in result.err
    report = hongbi("import", path, "--skip-bad").out
    assert report.startswith("Added 2,500 pending pairs.\nDropped 1:")
    assert report.endswith("(first at line 2501)\n")


@pytest.mark.parametrize(("encoding", "mark"), [("gb18030", ""), ("utf-16", ""), ("utf-8", "\ufeff")])
def test_files_as_windows_saves_them(hongbi, file, encoding, mark):
    path = file("CLASS.TXT", (mark + ROWS.replace("\n", "\r\n")).encode(encoding))
    if not mark:
        assert "--encoding" in hongbi("import", path).err
    hongbi("import", path, "--encoding", encoding, "--approve")
    assert hongbi("export").out == ROWS


def test_gzip_is_read_and_one_cut_short_leaves_nothing(hongbi, file):
    packed = gzip.compress(ROWS.encode())
    assert "Nothing was imported" in hongbi("import", file("a.tsv.gz", packed[:-6])).err
    assert stored("source") == []
    assert hongbi("import", file("a.tsv.gz", packed)).out == "Added 2 pending pairs.\n"


def test_lang8_keeps_its_journal_and_reports_its_cleaning(hongbi, file):
    line = '["31","1","Mandarin","English",["我很\r高行"],[["我很\r高兴","OK","GOOD!"]]]\r\n'
    out = hongbi("import", file("dump.dat", line)).out
    assert out == "Added 1 pending pair.\nDropped 2:\n        2  only GOOD or OK (first at line 1)\n"
    assert stored("source", "document") == [("我很 高行", "dump.dat#31")]


@pytest.mark.parametrize(
    ("name", "status", "mend"), [("a.xlsx", 1, "CSV UTF-8"), ("a.bin", 2, "--format"), ("a.csv", 1, "no pairs")]
)
def test_a_file_that_cannot_be_used_is_explained(hongbi, file, name, status, mend):
    result = hongbi("import", file(name, ""))
    assert (result.status, mend in result.err) == (status, True)


def test_cgeds_own_files(hongbi, shared_data):
    path = shared_data / "zh/cged2015/test/NLPTEA15_CGED_Test.sgml"
    assert hongbi("import", path).out.startswith("Added 996 pending pairs.\nDropped 4:\n        4  a damaged")
    assert stored("source", "target")[0] == ("他們看了新電影就高興", "他們看了新電影就很高興")
