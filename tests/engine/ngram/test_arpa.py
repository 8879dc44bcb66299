import random
from math import log10

import kenlm
import pytest

from engine.errors import InputError
from engine.ngram import write_arpa
from engine.ngram.kneser_ney import _discounts


def entries(path):
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines() if "\t" in line]
    return {row[1]: [10 ** float(value) for value in (row[0], *row[2:])] for row in rows}


def open_model(path):
    config = kenlm.Config()
    config.show_progress = False
    return kenlm.Model(str(path), config)


def total_after(model, context, vocabulary):
    state = kenlm.State()
    model.BeginSentenceWrite(state)
    for token in context:
        before, state = state, kenlm.State()
        model.BaseScore(before, token, state)
    return sum(10 ** model.BaseScore(state, token, kenlm.State()) for token in vocabulary)


def babble(count):
    rng = random.Random(1)
    alphabet = [chr(0x4E00 + n) for n in range(60)]
    weights = [1 / (rank + 1) ** 2 for rank in range(60)]
    return ["".join(rng.choices(alphabet, weights, k=rng.randint(1, 9))) for _ in range(count)]


def test_values_worked_out_on_paper(tmp_path):
    # Different tokens before each: 我 1, 好 2, 你 1, </s> 1. Fixed discounts leave half for 5 uniform shares.
    # Two bigrams are seen once, two twice and one three times, so their discounts are 1/3, 3/2 and 3.
    write_arpa(["我好", "我好", "你好"], tmp_path / "lm", order=2, prune=(0,))
    expected = {
        "<unk>": [0.1, 1],
        "<s>": [1, 11 / 18],
        "</s>": [0.2, 1],
        "我": [0.2, 3 / 4],
        "你": [0.2, 1 / 3],
        "好": [0.3, 1],
        "<s> 我": [1 / 6 + 11 / 18 * 0.2],
        "<s> 你": [2 / 9 + 11 / 18 * 0.2],
        "我 好": [1 / 4 + 3 / 4 * 0.3],
        "你 好": [2 / 3 + 1 / 3 * 0.3],
        "好 </s>": [0.2],
    }
    assert entries(tmp_path / "lm") == {name: pytest.approx(row, rel=1e-5) for name, row in expected.items()}
    assert open_model(tmp_path / "lm").score("好 我") == pytest.approx(
        log10(11 / 18 * 0.3 * 0.2 * 3 / 4 * 0.2), abs=1e-5
    )


def test_a_pruned_ngram_gives_its_share_to_the_backoff(tmp_path):
    write_arpa(["我好", "我好", "你好"], tmp_path / "lm", order=2, prune=(0, 1))
    model = entries(tmp_path / "lm")
    assert "<s> 你" not in model
    assert model["<s>"][1] == pytest.approx(5 / 6, rel=1e-5)
    assert model["你"][1] == 1


def test_discounts_follow_the_counts_of_counts():
    counts = [1] * 8 + [2] * 4 + [3] * 2 + [4] + [0, 9]
    assert _discounts(counts).tolist() == pytest.approx([0, 0.5, 1.25, 2])


@pytest.mark.parametrize("prune", [(0,), (0, 1, 1, 2, 2), (2, 3)])
@pytest.mark.parametrize("order", [2, 3, 5])
@pytest.mark.parametrize("text", [["好"], ["", "好好"], babble(5), babble(600)], ids=len)
def test_probabilities_sum_to_one(tmp_path, text, order, prune):
    write_arpa(text, tmp_path / "lm", order, prune)
    model = open_model(tmp_path / "lm")
    vocabulary = [name for name in entries(tmp_path / "lm") if " " not in name and name != "<s>"]
    for context in ["", "龘", *text[:20]]:
        assert total_after(model, context, vocabulary) == pytest.approx(1, abs=1e-4)


def test_white_space_only_separates_tokens(tmp_path):
    write_arpa(["我 很\t好\n"], tmp_path / "spaced")
    write_arpa([["我", "很", "好"]], tmp_path / "plain")
    assert (tmp_path / "spaced").read_bytes() == (tmp_path / "plain").read_bytes()


@pytest.mark.parametrize(("text", "cause"), [([], "no text"), ([" "], "no text"), ([["好", "<s>"]], "<s>")])
def test_unusable_text_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        write_arpa(text, tmp_path / "lm")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("order", "prune"), [(1, (0,)), (3, (0, 2, 1)), (3, ())])
def test_a_model_that_kenlm_could_not_open_is_refused(tmp_path, order, prune):
    with pytest.raises(ValueError, match="never fall"):
        write_arpa(["好"], tmp_path / "lm", order, prune)
