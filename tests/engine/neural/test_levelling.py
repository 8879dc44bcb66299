import json

import torch

from engine.languages.ja import Japanese
from engine.neural.inputs import Vocabulary
from engine.neural.levelling import level
from engine.neural.network import Bert, Network
from engine.text.edit import Edit
from engine.training.examples import Example
from engine.training.loss import Targets, losses

EXAMPLES = [
    Example("本が読みて。", (Edit(1, 2, "を"), Edit(3, 5, "んで"))),
    Example("本を読んで。"),
    Example("本を読むて。", (Edit(3, 4, "ん"),)),
]


def made(folder):
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *"本がを読みむんてで。"]
    sizes = {"num_hidden_layers": 2, "hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    (folder / "vocab.txt").write_text("\n".join(tokens), "utf-8")
    (folder / "config.json").write_text(json.dumps(sizes | {"vocab_size": len(tokens), "max_position_embeddings": 16}))
    torch.manual_seed(0)
    vocabulary = Vocabulary(folder / "vocab.txt", Japanese())
    network = Network(Bert(folder, vocabulary, fresh=True))
    return network, lambda examples: torch.stack(losses(network, Targets(examples, vocabulary)))


def test_levelling_evens_out_a_large_channel_and_changes_no_result(tmp_path):
    network, loss = made(tmp_path)
    network.bert.norm.bias.data[0] = 100
    before, first, peaks = loss(EXAMPLES), network.bert.layers[0].qkv, []
    level(network, lambda: loss(EXAMPLES))
    first.register_forward_pre_hook(lambda _, inputs: peaks.append(inputs[0].abs().amax((0, 1))))
    assert torch.allclose(loss(EXAMPLES), before, rtol=1e-4)
    assert peaks[0].max() < 10 * peaks[0].median()


def test_a_batch_teaches_what_its_sentences_teach_alone(tmp_path):
    _, loss = made(tmp_path)
    assert torch.allclose(loss(EXAMPLES), sum(loss([example]) for example in EXAMPLES), rtol=1e-4)
