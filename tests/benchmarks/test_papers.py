import pytest

from benchmarks.papers.__main__ import filled
from benchmarks.papers.bench import Bench, Table
from engine import InputError


def test_a_table_takes_its_own_place_and_no_other():
    page, table = "<!-- a.b -->\n\nText.\n\n<!-- a.c -->\n\n| old |\n", Table(["F1"], [[0.5]])
    once = filled(page, "a.b", table)
    assert once == page.replace("Text.", "| F1     |\n| ------ |\n| 0.5000 |\n\nText.")
    assert filled(once, "a.b", table) == once
    with pytest.raises(InputError, match="no place"):
        filled(page, "a.d", table)


def test_a_result_is_measured_again_only_when_its_inputs_change(tmp_path):
    bench = Bench(tmp_path, tmp_path)
    assert [bench.cached("x", [at].copy, key) for at, key in enumerate("aab")] == [[0], [0], [2]]
