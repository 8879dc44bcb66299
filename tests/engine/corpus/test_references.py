import pytest

from engine.corpus.references import Item, read_items
from engine.errors import InputError
from engine.result import MAX_TEXT


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("你好。\n\n123\n", [Item("你好。", ("你好。",)), Item("123", ("123",))]),
        ("\ufeff二个\t两个\t俩\r\n好\t好\t\t\r\n", [Item("二个", ("两个", "俩")), Item("好", ("好",))]),
        ("1\t二个\t两个\n2\t好\t没有错误\n3\t呃\t无法标注\n", [Item("二个", ("两个",)), Item("好", ("好",))]),
    ],
)
def test_formats(tmp_path, content, expected):
    (tmp_path / "own.txt").write_bytes(content.encode())
    assert read_items(tmp_path / "own.txt") == expected


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("own.tsv", "二个\t两个\n好\n".encode(), "line 2: expected a source and its references"),
        ("own.tsv", "\t两个\n".encode(), "line 1: expected"),
        ("own.tsv", "1\t二个\n".encode(), "line 1: expected"),
        ("own.txt", b"\n", "nothing to measure"),
        ("own.txt", "你好".encode("gb18030"), "not UTF-8"),
        ("own.txt", b"a" * (MAX_TEXT + 1), "line 1: over"),
        ("own.csv", "二个,两个".encode(), "give TSV or plain text"),
    ],
    ids=range(7),
)
def test_bad_files_are_named(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_items(tmp_path / name)
