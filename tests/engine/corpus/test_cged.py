import pytest

from engine.corpus.cged import Error, Unit, read_units
from engine.errors import InputError
from engine.text.edit import Mark


def units(folder, truth):
    (folder / "texts").write_text("7\t我买二本书\n8\t好\n", "gb18030")
    (folder / "truth").write_text(truth, "gb18030")
    return read_units(folder / "texts", folder / "truth")


def test_offsets_count_from_zero_and_a_missing_word_is_empty(tmp_path):
    assert units(tmp_path, "7,\t3,\t3,\tM,\t了\n7,\t3,\t4,\tS,\t两本, 几本\n8,\tcorrect\n") == [
        Unit("我买二本书", (Error(Mark(2, 2, "M"), ("了",)), Error(Mark(2, 4, "S"), ("两本", "几本")))),
        Unit("好", ()),
    ]


@pytest.mark.parametrize("truth", ["7, 3", "7, x, 3, S", "7, 3, 3, Q", "8, correct"])
def test_a_bad_line_is_named(tmp_path, truth):
    with pytest.raises(InputError, match="line 1: expected"):
        units(tmp_path, truth)
