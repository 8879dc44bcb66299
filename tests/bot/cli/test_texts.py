import io
import sys
from types import SimpleNamespace
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.texts import open_texts
from engine import InputError


class Trickle(io.BytesIO):
    def __init__(self, data, step):
        super().__init__(data)
        self.step = step

    def read1(self, size):
        return super().read1(min(size, self.step))


def read(path, encoding="utf-8"):
    with open_texts(None, path, encoding) as texts:
        return [line for batch in texts.batches for line in batch]


@given(
    lines=st.lists(st.text("好a \t😀\u2028", max_size=4), max_size=5),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-16-le", "gb18030"]),
    mark=st.sampled_from(["", "\ufeff"]),
    last=st.sampled_from([[], ["末"]]),
    step=st.integers(1, 9),
)
def test_lines_are_the_same_however_they_are_saved_and_arrive(lines, ending, encoding, mark, last, step):
    data = (mark + "".join(line + ending for line in lines) + "".join(last)).encode(encoding)
    stdin = SimpleNamespace(buffer=Trickle(data, step))
    with mock.patch.object(sys, "stdin", stdin), open_texts(["-"], None, encoding) as texts:
        assert [line for batch in texts.batches for line in batch] == lines + last


def test_a_large_file_is_not_held_whole(tmp_path):
    path = tmp_path / "large.txt"
    path.write_text("你好。\n" * 50_000, encoding="utf-8")
    with open_texts(None, path, "utf-8") as texts:
        sizes = [len(batch) for batch in texts.batches]
    assert sum(sizes) == 50_000
    assert max(sizes) < 2_000


@pytest.mark.parametrize(("encoding", "line"), [("gb18030", 2), ("big5", 2), ("utf-16", 1)])
def test_another_encoding_must_be_named(tmp_path, encoding, line):
    path = tmp_path / "essay.txt"
    path.write_text("ok\n我很高行。\n", encoding=encoding)
    with pytest.raises(InputError, match=rf"essay.txt is not UTF-8 text \(line {line}\).*--encoding"):
        read(path)
    assert read(path, encoding) == ["ok", "我很高行。"]
