"""A toy language, in which each verb takes its own kind of object, and a small engine trained on it."""

import random

import pytest
import torch

from engine.languages.zh import Chinese
from engine.parsing.sources import parser_for
from engine.stages import Job
from engine.wue.recipe import Recipe
from engine.wue.training import Workshop

OBJECTS = {"喝": ["咖啡", "茶", "牛奶"], "吃": ["苹果", "面包", "米饭"], "看": ["电影", "书", "报纸"]}
BEFORE = {
    ("PRON", "PRP", "nsubj"): ["我", "我们", "老师", "他", "妈妈", "朋友", "学生"],
    ("NOUN", "NN", "obl"): ["今天", "明天", "晚上", "周末", "下午", "早上"],
    ("ADV", "RB", "advmod"): ["也", "都", "还", "一定", "可能"],
    ("AUX", "MD", "aux"): ["想", "要", "会", "喜欢"],
}
LABELS = [*BEFORE, ("VERB", "VV", "root"), ("NOUN", "NN", "obj"), ("PUNCT", ".", "punct")]
RECIPE = Recipe(
    size=16, vector_epochs=3, recurrent_epochs=5, batch=128, trees=15, lstm=24, hidden=48, gru=16, held_sentences=60
)


def sentence(rng):
    verb = rng.choice(list(OBJECTS))
    return [*(rng.choice(words) for words in BEFORE.values()), verb, rng.choice(OBJECTS[verb]), "。"]


def miswritten(words, rng):
    """Another verb, which is a usage error, or a word's two characters swapped, which is a morphological one."""
    words = words.copy()
    if rng.random() < 0.75:
        words[4] = rng.choice([verb for verb in OBJECTS if verb != words[4]])
    else:
        words[1] = words[1][::-1]
    return words


def tree(words):
    rows = zip(range(1, 8), words, LABELS, strict=True)
    return "".join(f"{n}\t{w}\t_\t{u}\t{t}\t_\t{5 * (n != 5)}\t{r}\t_\t_\n" for n, w, (u, t, r) in rows) + "\n"


@pytest.fixture(scope="package")
def shop(tmp_path_factory):
    folder, rng, threads = tmp_path_factory.mktemp("wue"), random.Random(0), torch.get_num_threads()
    torch.set_num_threads(1)
    right = [sentence(rng) for _ in range(1200)]
    pairs = (
        f"{''.join(miswritten(words, rng) if n % 2 else words)}\t{''.join(words)}\n" for n, words in enumerate(right)
    )
    (folder / "pairs.tsv").write_text("".join(pairs), "utf-8")
    (folder / "text.txt").write_text("".join("".join(sentence(rng)) + "\n" for _ in range(1000)), "utf-8")
    (folder / "toy.conllu").write_text("".join(tree(miswritten(w, rng)) + tree(w) for w in right[:60]), "utf-8")
    job = Job(
        Chinese(),
        [folder / "pairs.tsv"],
        folder / "model",
        folder / "checkpoints",
        text=[folder / "text.txt"],
        parser=folder / "toy.conllu",
    )
    shop = Workshop(job, parser_for(job), RECIPE)
    shop.write_model()
    yield shop
    torch.set_num_threads(threads)
