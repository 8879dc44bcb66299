from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit


def test_an_edit_is_counted_and_proposed_in_its_context(tmp_path):
    fix = [Edit(1, 2, "件")]
    PhraseTable.extract([("一个衬衫", fix), ("这个衬衫", fix), *[("一个人", [])] * 8]).save(tmp_path / "table")
    table = PhraseTable.load(tmp_path / "table")
    alone, after_left, before_right, _ = table.counts("一个衬衣", fix[0])
    assert (alone, after_left, before_right) == ((2, 10), (0, 9), (2, 2))
    assert list(table.matches("买个衬衣", 0, 4, rate=0.5)) == fix
    assert list(table.matches("两个人", 0, 3, rate=0.5)) == []
