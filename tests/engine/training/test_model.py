"""The whole of training, export and serving, on a tiny BERT with random weights."""

import json
import random

import pytest
import torch
from safetensors.torch import save_file

import engine
from engine.languages.zh import Chinese
from engine.neural import graphs
from engine.neural.inputs import Vocabulary
from engine.neural.training import train_model
from engine.training import loop
from engine.training.mix import Corpora
from engine.training.trainer import Recipe, Trainer

CHARS = "我你他们今天明在家学校看书吃饭很高"
RECIPE = Recipe(rank=8, learning_rate=6e-3)


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder, size = tmp_path_factory.mktemp("base"), 32
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *CHARS, "行", "兴", "。"]
    (folder / "vocab.txt").write_text("\n".join(tokens), "utf-8")
    config = {"hidden_size": size, "intermediate_size": size, "num_attention_heads": 2, "num_hidden_layers": 1}
    (folder / "config.json").write_text(json.dumps(config | {"vocab_size": len(tokens), "max_position_embeddings": 96}))
    torch.manual_seed(0)
    weights = {"cls.predictions.bias": torch.zeros(len(tokens))}
    for name, rows in {"word": len(tokens), "position": 96, "token_type": 2}.items():
        weights[f"bert.embeddings.{name}_embeddings.weight"] = torch.randn(rows, size) * (
            0.4 if name == "word" else 0.1
        )
    layer = "bert.encoder.layer.0"
    blocks = [f"{layer}.attention.output", f"{layer}.output", "cls.predictions.transform"]
    dense = [f"{block}.dense" for block in [*blocks, f"{layer}.intermediate"]]
    for name in dense + [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]:
        weights |= {f"{name}.weight": torch.randn(size, size) * 0.1, f"{name}.bias": torch.zeros(size)}
    for block in [*blocks, "bert.embeddings"]:
        weights |= {f"{block}.LayerNorm.gamma": torch.ones(size), f"{block}.LayerNorm.beta": torch.zeros(size)}
    save_file(weights, folder / "model.safetensors")
    return folder


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    """A toy language whose one error is 行 for 兴."""
    rng, path = random.Random(0), tmp_path_factory.mktemp("corpus") / "pairs.tsv"
    sentences = ["{}".join("".join(rng.choices(CHARS, k=rng.randint(2, 5))) for _ in "ab") + "。" for _ in range(2500)]
    path.write_text("".join(f"{s.format(rng.choice('行行兴'))}\t{s.format('兴')}\n" for s in sentences), "utf-8")
    return Corpora.read(Chinese(), [path], [], [])


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(Trainer, "batch_tokens", 256)
    monkeypatch.setattr(Trainer, "batches_a_step", 2)


def test_a_trained_model_mends_the_error_that_it_was_shown(base, corpora, tmp_path):
    train_model(corpora, RECIPE, str(base), tmp_path / "model", tmp_path / "checkpoints", lambda *_: None)
    for precision in ("int8", "float"):
        corrector = engine.load(tmp_path / "model", cache=tmp_path / "cache", precision=precision)
        assert corrector.check("我们今天很高行看书。").corrected == "我们今天很高兴看书。"
        assert not corrector.check("我们今天很高兴看书。").flagged


def test_a_resumed_run_ends_where_an_unbroken_one_does(base, corpora, tmp_path, monkeypatch):
    small = Corpora(Chinese(), {name: examples[:300] for name, examples in corpora.real.items()})
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", 0)

    def run(name, report=lambda _: None):
        return Trainer(base, Vocabulary(base / "vocab.txt", Chinese()), RECIPE, tmp_path / name).run(small, report)

    def interrupt(step):
        if (step.phase, step.step) == (1, 3):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run("broken", interrupt)
    steps = []
    torch.testing.assert_close(run("broken", steps.append), run("whole"))
    assert (steps[0].phase, steps[0].step) == (1, 3)


def test_a_failed_build_is_named_and_never_taken_for_a_finished_one(base, tmp_path):
    (tmp_path / "adapter").write_bytes(b"cut short")
    with pytest.raises(engine.ModelError, match="Building the model failed"):
        graphs.built(tmp_path / "adapter", str(base), "zh", tmp_path / "cache", lambda _: None)
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]


def test_a_failed_download_is_one_sentence(tmp_path, monkeypatch):
    def offline(*_):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(engine.ModelError, match=r"Could not download .* check the network"):
        engine.load(cache=tmp_path)
