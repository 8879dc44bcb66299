import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import engine
from engine.wue import stages

WRONG, RIGHT = "老师明天也想喝面包。", "老师明天也想吃面包。"


@pytest.fixture(scope="module")
def wue(shop):
    return engine.load(shop.job.out)


def test_a_wrong_word_gets_five_candidates_and_a_right_one_none(wue):
    (segment,) = wue.check(WRONG).flagged
    assert len(segment.candidates) == 5
    assert segment.candidates[0].text == RIGHT
    assert not wue.check(RIGHT).flagged


def test_the_writers_script_and_the_rest_of_the_text_stay(wue):
    assert wue.check("OK 😀 ,老師明天也想喝麵包!").corrected == "OK 😀 ,老師明天也想吃麵包!"


@pytest.mark.parametrize(
    "text", ["《老师明天也想喝面包》", "https://example.org/老师明天也想喝面包", "。。。", "3", ""]
)
def test_names_and_protected_text_are_left_alone(wue, text):
    assert not wue.check(text, strictness="picky").flagged
    assert not wue.guess(text).flagged


def test_a_guess_opens_a_clause_that_looks_right(wue):
    assert len(wue.guess(RIGHT).flagged[0].candidates) == 5


@pytest.mark.parametrize(
    ("text", "word"),
    [("老师明天也想[喝]面包。", "吃"), ("老师明天也想[]面包。", "吃"), ("你好，老师[天明]也想吃面包。", "明天")],
)
def test_suggestions_for_a_word_or_a_blank(wue, text, word):
    found = wue.suggest(text).suggestions
    assert (found[0].text, len(found)) == (word, 5)
    assert sum(each.score for each in found) == pytest.approx(1)


def test_threads_get_the_same_answers(wue):
    texts = [WRONG, RIGHT, "我们天今都要看电影，他周末还会看茶。", WRONG[:-1] * 9] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(wue.check, texts)) == list(map(wue.check, texts))


@pytest.mark.parametrize("name", stages.FILES)
def test_a_damaged_file_is_reported_on_opening(shop, tmp_path, name):
    folder = shutil.copytree(shop.job.out, tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:-40])
    with pytest.raises(engine.ModelError, match="damaged"):
        engine.load(folder)
