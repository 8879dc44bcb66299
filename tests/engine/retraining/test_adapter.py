"""Fine-tuning, on a tiny BERT with random weights."""

import random

import pytest
import torch
from safetensors.torch import load_file, save_file

from engine.bundle import Bundle
from engine.neural.inputs import Tag, Vocabulary
from engine.retraining import adapter
from engine.retraining.replay import rehearsals
from engine.smt.phrases import PhraseTable
from engine.text.edit import Edit
from engine.training.examples import Example
from engine.training.trainer import trainable
from tests.engine.retraining.made import CHINESE
from tests.engine.training.test_model import CHARS, base  # noqa: F401

TABLE = PhraseTable.extract([("我在看书", [Edit(3, 4, "饭")])] * 2)


def test_a_rehearsal_undoes_a_shipped_correction_in_its_context():
    made = set(rehearsals(["他们看饭。", "他们吃饭。"] * 20, TABLE, CHINESE, random.Random(0)))
    assert made == {Example("他们看书。", (Edit(3, 4, "饭"),)), Example("他们看饭。"), Example("他们吃饭。")}


def test_it_learns_the_approved_error_and_keeps_the_teachers_view_of_the_rest(base, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setattr(adapter, "_LEARNING_RATE", 2e-2)
    monkeypatch.setattr(adapter, "_BATCH_TOKENS", 128)
    monkeypatch.setattr(adapter, "_STEP_TOKENS", 128)
    vocabulary, shipped, out = Vocabulary(base / "vocab.txt", CHINESE), Bundle(tmp_path), tmp_path / "tuned"
    torch.manual_seed(0)
    network = trainable(base, vocabulary, 4)
    network.head.bias.data[Tag.R] = 4.5  # The teacher suspects every character of being redundant.
    save_file({n: p.detach() for n, p in network.named_parameters() if p.requires_grad}, shipped.adapter)
    TABLE.save(shipped.phrases)
    shipped.finish("zh", ["neural"], recipe={"rank": 4})
    rng = random.Random(0)
    texts = {"".join(rng.choices(CHARS, k=6)): rng.randrange(7) for _ in range(400)}
    examples = [Example(f"{text[:at]}行{text[at:]}", (Edit(at, at + 1, "兴"),)) for text, at in texts.items()]

    def chances():
        hidden, _ = network.bert.encode(torch.tensor([vocabulary.sentence("我们很高行看书")]))
        return network.tag(hidden).tags[0, 1:-1].exp().detach().numpy()

    assert not adapter.fine_tune(shipped, str(base), examples, 0, out, lambda *_: None)
    assert not out.exists()
    before = chances()
    assert adapter.fine_tune(shipped, str(base), examples, 600, out, lambda *_: None)
    network.load_state_dict(load_file(out), strict=False)
    assert before[4, Tag.S] < 0.1 < 0.5 < chances()[4, Tag.S]
    assert chances()[:4, Tag.R].mean() == pytest.approx(before[:4, Tag.R].mean(), abs=0.12)
