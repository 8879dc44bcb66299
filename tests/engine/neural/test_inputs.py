import numpy as np

from engine.languages.zh import Chinese
from engine.neural.filling import UNWRITABLE, Filler
from engine.neural.inputs import BLOCKED, Slot, Vocabulary, slot_inputs
from engine.text.edit import Edit


def vocabulary(tmp_path):
    (tmp_path / "vocab.txt").write_text(
        "\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *"认识知道說"]), "utf-8"
    )
    return Vocabulary(tmp_path / "vocab.txt", Chinese())


def test_a_slot_sees_only_the_sentence_and_itself(tmp_path):
    inputs = slot_inputs([Slot(0, 1, 2, "认"), Slot(1, 1, 1)], 4, vocabulary(tmp_path))
    assert inputs.ids.tolist() == [5, 4, 4]
    assert inputs.asked.tolist() == [1, 2]
    first, second = [1] * 4 + [1, 1, 0], [1] * 4 + [0, 0, 1]
    assert (inputs.relations != BLOCKED).tolist() == [first, first, second]


def test_a_later_character_depends_on_the_earlier_one(tmp_path):
    words = vocabulary(tmp_path)
    assert words.alphabet == list("认识知道")
    after = {"": [0.5, 0.05, 0.4, 0.05], "认": [0.02, 0.9, 0.02, 0.06], "知": [0.02, 0.06, 0.02, 0.9]}
    filler = Filler(lambda slots: np.log([after[slot.prefix] for slot in slots]), words)
    assert filler.search({Slot(0, 2, 2): 0.0}, width=1, beam=2, floor=-5) == [Edit(0, 2, "认识")]
    assert np.allclose(filler.scores([Edit(0, 2, "知道"), Edit(0, 2, "說")]), [np.log(0.36), UNWRITABLE])
