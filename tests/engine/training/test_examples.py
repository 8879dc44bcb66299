import random

import pytest

from engine.corpus.pairs import Pair, read_pairs
from engine.errors import InputError
from engine.languages.zh import Chinese
from engine.text.edit import Edit, Mark
from engine.training.examples import Example, examples_of
from engine.training.noise import Noise


def cut(*pair):
    return list(examples_of(Pair(*pair), Chinese()))


def test_each_sentence_is_folded_and_keeps_its_own_edits():
    assert cut("我來了。我買一個襯衫", "我來了！我買一件襯衫。") == [
        Example("我来了。"),
        Example("我买一个衬衫", (Edit(3, 4, "件"),)),
    ]


def test_marks_move_with_the_view():
    assert cut("MIT的很好", None, (Mark(3, 4, "R"),)) == [Example("a的很好", marks=(Mark(1, 2, "R"),))]


def test_a_change_that_the_engine_cannot_make_teaches_nothing():
    assert cut("我喜欢猫和他喜欢狗", "我喜欢猫，他喜欢狗") == [Example("我喜欢猫和他喜欢狗", unsure=((4, 5),))]


def test_an_appended_comment_is_dropped():
    assert cut("我今天和朋友一起去了图书馆看书。", "我今天和朋友一起去了图书馆看书。你写得已经很好了") == []


def test_variation_moves_the_labels_and_never_covers_one():
    example = Example("他很高行", (Edit(3, 4, "兴"),))
    assert example.varied(Edit(0, 1, "林佳颖")).corrected == "林佳颖很高兴"
    assert example.varied(Edit(2, 4, "")) == example


def test_noise_repeats_real_errors_unless_correct_text_has_the_wording():
    real = [Example("一个衬衫", (Edit(1, 2, "件"),))] * 3
    noise, rng = Noise(real, ["这个事情"], Chinese()), random.Random(1)
    assert {noise.corrupt("买件衬衣", rng) for _ in range(20)} - {"买件衬衣"} == {"买个衬衣"}
    assert {noise.corrupt("这件事情", rng) for _ in range(20)} == {"这件事情"}


def test_a_file_from_windows_reads_the_same(tmp_path):
    (tmp_path / "a.tsv").write_bytes("\ufeff高行\t高兴\r\n\r\n".encode())
    assert list(read_pairs(tmp_path / "a.tsv")) == [Pair("高行", "高兴")]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.tsv", "好\t好\n高行,高兴".encode(), "line 2: expected source TAB target"),
        ("a.tsv", "高行\t高兴".encode("gb18030"), "not UTF-8"),
        ("a.jsonl", b'{"source": 1, "target": 2}', "line 1: expected JSON"),
        ("a.jsonl", b'{"source": "ab", "errors": [[1, 9, "S"]]}', "line 1: expected JSON"),
        ("a.tsv.gz", b"not gzip", "Cannot read"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        list(read_pairs(tmp_path / name))
