"""The whole of training with no published base model, on a toy Japanese."""

import random

import pytest

import engine
from engine.languages.ja import Japanese
from engine.neural.training import train_from_nothing
from engine.training.mix import Corpora
from engine.training.pretrainer import Drills, Pretrainer
from engine.training.trainer import Recipe, Trainer

DRILLS = Drills(rounds=2, characters=15_000, depth=1, size=32, heads=2, gram_buckets=509, learning_rate=1e-2)
RECIPE = Recipe(rank=4, learning_rate=1e-2)
WORDS = [
    ["私は", "母は", "兄は", "姉が", "先生が", "友達は", "父は", "弟は"],
    ["今日", "毎日", "よく", "時々", "朝に", "いつも"],
    ["駅で", "家で", "学校で", "公園で", "店で", "図書館で"],
    ["本", "新聞", "雑誌", "手紙", "漫画", "小説"],
]


@pytest.fixture
def files(tmp_path):
    rng = random.Random(0)
    sentences = ["".join(map(rng.choice, WORDS)) + "を読みます。" for _ in range(3000)]
    (tmp_path / "text.txt").write_text("\n".join(sentences), "utf-8")
    pairs = (f"{each.replace(*rng.choice(['をが', 'でに']))}\t{each}\n" for each in sentences[:500])
    (tmp_path / "pairs.tsv").write_text("".join(pairs), "utf-8")
    return [tmp_path / "pairs.tsv"], [], [tmp_path / "text.txt"]


def test_the_model_carries_its_own_base_and_serves_both_engines(files, tmp_path, monkeypatch):
    for loop in (Pretrainer, Trainer):
        monkeypatch.setattr(loop, "batch_tokens", 384)
        monkeypatch.setattr(loop, "batches_a_step", 1)
    corpora, out = Corpora.read(Japanese(), *files), tmp_path / "model"
    train_from_nothing(corpora, RECIPE, DRILLS, [], out, tmp_path / "checkpoints", lambda *_: None)
    for name in ("neural", "smt"):
        corrector = engine.load(out, engine=name, cache=tmp_path / "cache", base_model="for/another-language")
        assert corrector.check("母は毎日家で本が読みます。").corrected == "母は毎日家で本を読みます。"
        assert not corrector.check("母は毎日家で本を読みます。").flagged


def test_without_correct_text_it_asks_for_some(files, tmp_path):
    with pytest.raises(engine.InputError, match="--text"):
        Pretrainer(Corpora.read(Japanese(), files[0], [], []), DRILLS, 1, tmp_path / "base", tmp_path / "checkpoint")
