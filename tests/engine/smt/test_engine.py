"""The shipped model, through the whole pipeline."""

import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.bundle import Bundle
from engine.corpus.references import read_items
from engine.evaluation.candidates import false_alarms
from engine.languages import LANGUAGES
from engine.smt.weights import FILE, Weights

PROTECTED = ["iPhone", "https://a.cn/的", "`的的`", "@anna", "12.5%", "😀", "《跑的很快》", "，我叫林在的。"]


@pytest.fixture(scope="module")
def smt():
    return engine.load(engine="smt")


@pytest.mark.parametrize(
    ("text", "corrected"),
    [("我买了一个衬衫。", "我买了一件衬衫。"), ("他跑的很快", "他跑得很快"), ("我有二個朋友。", "我有兩個朋友。")],
)
def test_an_error_gets_five_candidates_with_the_fix_first(smt, text, corrected):
    (segment,) = smt.check(text).flagged
    assert segment.candidates[0].text == corrected
    assert len({candidate.text for candidate in segment.candidates} - {text}) == 5
    assert not smt.check(corrected).flagged


def test_a_guess_opens_even_a_short_sound_segment(smt):
    (segment,) = smt.guess("你好。").flagged
    assert [candidate.confidence for candidate in segment.candidates] == ["doubtful"] * 5


@given(st.lists(st.sampled_from([*PROTECTED, "我买了一个", "衬衫", "跑的很快", "了了", "，", "。"]), max_size=8))
def test_no_candidate_changes_protected_text_or_a_name(smt, parts):
    text = " ".join(parts)
    for check in (smt.check(text, strictness="picky"), smt.guess(text)):
        for segment in check.flagged:
            for candidate in segment.candidates:
                result = text[: segment.start] + candidate.text + text[segment.end :]
                for kept in (part.removeprefix("，我叫").removesuffix("。") for part in PROTECTED):
                    assert result.count(kept) == text.count(kept)


@pytest.mark.parametrize(("text", "first"), [("人人都有这个[权力]。", "权利"), ("他買了一[]襯衫。", "件")])
def test_suggestions(smt, text, first):
    assert smt.suggest(text).suggestions[0].text == first


def test_a_word_that_the_table_lacks_still_gets_five_suggestions(smt):
    assert len(smt.suggest("我喜欢[魑魅]。").suggestions) == 5


def test_it_needs_no_network_or_neural_library():
    code = (
        "import sys, engine; assert engine.load(engine='smt').check('他跑的很快').flagged;"
        "assert not {'torch', 'onnxruntime', 'huggingface_hub'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_damaged_weights_are_named(tmp_path):
    shutil.copy(LANGUAGES["zh"].model / FILE, tmp_path)
    (tmp_path / FILE).write_bytes((tmp_path / FILE).read_bytes()[:-9])
    with pytest.raises(engine.ModelError, match=f"{FILE} is missing or damaged"):
        Weights.load(Bundle(tmp_path))


def test_false_alarms(smt, shared_data):
    items = read_items(shared_data / "zh/dev/correct.txt")
    assert false_alarms([(item, smt.check(item.source)) for item in items]) <= 0.04
