"""BERT with a tagging head and an infilling stream, in torch."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from engine.neural.inputs import (
    BLOCKED,
    MAX_FILL,
    MAX_REACH,
    PIVOT,
    RELATIONS,
    SLOT_KINDS,
    Tag,
    Tags,
    Vocabulary,
)
from engine.neural.locality import Locality

_NEVER = -1e4
_POINTER_SIZE = 16
_DISTANCES = 16
# Adam moves every weight at about one rate, and these few must travel much further than the rest.
_RELATION_GAIN, _TABLE_GAIN = 30.0, 10.0


class Seating(NamedTuple):
    """Slot tokens of several sentences, padded into one row for each, so that none is scored against the others'."""

    tokens: Tensor
    """Which token sits in each seat of each row."""
    seats: Tensor
    """Each token's seat, counted through all the rows."""


class Layer(nn.Module):
    def __init__(self, size: int, inner: int, heads: int) -> None:
        super().__init__()
        self.heads, self._width = heads, size // heads
        self.qkv: nn.Module = nn.Linear(size, 3 * size)
        self.out: nn.Module = nn.Linear(size, size)
        self.up: nn.Module = nn.Linear(size, inner)
        self.down: nn.Module = nn.Linear(inner, size)
        self.attention_norm = nn.LayerNorm(size, 1e-12)
        self.output_norm = nn.LayerNorm(size, 1e-12)

    def forward(self, x: Tensor, bias: Tensor | None) -> tuple[Tensor, Tensor]:
        """Sentences of one length. Also gives their queries, keys and values."""
        qkv = self.qkv(x)
        q, k, v = qkv.view(x.shape[0], -1, 3, self.heads, self._width).permute(2, 0, 3, 1, 4)
        seen = self._attend(q, k, v, bias)
        return self._finish(x, seen.transpose(1, 2).flatten(2)), qkv

    def read(self, x: Tensor, memory: Tensor, bias: Tensor, seating: Seating | None) -> Tensor:
        """Slot tokens, which attend to their sentence's keys and values and to their own."""
        own = F.embedding(seating.tokens, self.qkv(x)) if seating else self.qkv(x)[None]
        both = torch.cat([memory, own], 1)
        q, k, v = both.view(both.shape[0], -1, 3, self.heads, self._width).permute(2, 0, 3, 1, 4)
        seen = self._attend(q[:, :, -own.shape[1] :], k, v, bias).transpose(1, 2).reshape(-1, self.heads * self._width)
        return self._finish(x, F.embedding(seating.seats, seen) if seating else seen)

    def _attend(self, q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None) -> Tensor:
        # On a CPU and short sentences, this is several times faster than the fused kernel.
        scores = q @ k.transpose(-1, -2) * self._width**-0.5
        seen: Tensor = (scores if bias is None else scores + bias).softmax(-1).to(v.dtype) @ v
        return seen

    def _finish(self, x: Tensor, seen: Tensor) -> Tensor:
        x = self.attention_norm(x + self.out(seen))
        output: Tensor = self.output_norm(x + self.down(F.gelu(self.up(x))))
        return output


class Bert(nn.Module):
    """The base model, with its word prediction cut to the vocabulary's alphabet.

    One that was trained here has ``gram_buckets`` in its configuration, and holds a whole ``Network``.
    """

    def __init__(self, folder: Path, vocabulary: Vocabulary, fresh: bool = False) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self.size, self.heads = config["hidden_size"], config["num_attention_heads"]
        self.depth = config["num_hidden_layers"]
        with torch.device("meta"):
            self.words = nn.Embedding(config["vocab_size"], self.size)
            self.positions = nn.Embedding(config["max_position_embeddings"], self.size)
            self.norm = nn.LayerNorm(self.size, 1e-12)
            self.layers = nn.ModuleList(
                Layer(self.size, config["intermediate_size"], self.heads) for _ in range(self.depth)
            )
            self.transform: nn.Module = nn.Linear(self.size, self.size)
            self.transform_norm = nn.LayerNorm(self.size, 1e-12)
            self.letters = nn.Linear(self.size, len(vocabulary.alphabet))
        buckets = config.get("gram_buckets")
        self.locality = Locality(buckets, self.size, self.depth, self.heads) if buckets else None
        self.trained_heads: dict[str, Tensor] = {}
        if fresh:
            self._initialise()
            return
        stored = load_file(folder / "model.safetensors")
        if self.locality:
            self.trained_heads = {name: value for name, value in stored.items() if not name.startswith("bert.")}
            own = {name[len("bert.") :]: stored[name].float() for name in stored.keys() - self.trained_heads.keys()}
        else:
            own = self._pretrained(stored, vocabulary)
        self.load_state_dict(own, assign=True)
        self.requires_grad_(False)

    def _initialise(self) -> None:
        for module in self.modules():
            if isinstance(module, nn.Linear | nn.Embedding | nn.LayerNorm):
                module.to_empty(device="cpu").reset_parameters()
            if isinstance(module, nn.Embedding):
                nn.init.normal_(module.weight, std=0.1 if module is self.words else 0.02)

    def _pretrained(self, stored: dict[str, Tensor], vocabulary: Vocabulary) -> dict[str, Tensor]:
        stored = {name.replace(".gamma", ".weight").replace(".beta", ".bias"): value for name, value in stored.items()}
        parts = {
            "norm": ["bert.embeddings.LayerNorm"],
            "transform": ["cls.predictions.transform.dense"],
            "transform_norm": ["cls.predictions.transform.LayerNorm"],
        }
        for index in range(self.depth):
            for ours, theirs in {
                "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
                "out": ["attention.output.dense"],
                "attention_norm": ["attention.output.LayerNorm"],
                "up": ["intermediate.dense"],
                "down": ["output.dense"],
                "output_norm": ["output.LayerNorm"],
            }.items():
                parts[f"layers.{index}.{ours}"] = [f"bert.encoder.layer.{index}.{n}" for n in theirs]
        words = stored["bert.embeddings.word_embeddings.weight"]
        letters = vocabulary.ids(vocabulary.alphabet)
        return {
            f"{ours}.{leaf}": torch.cat([stored[f"{name}.{leaf}"] for name in theirs])
            for ours, theirs in parts.items()
            for leaf in ("weight", "bias")
        } | {
            "words.weight": words,
            "positions.weight": stored["bert.embeddings.position_embeddings.weight"]
            + stored["bert.embeddings.token_type_embeddings.weight"][0],
            "letters.weight": words[letters],
            "letters.bias": stored["cls.predictions.bias"][letters],
        }

    def encode(self, ids: Tensor) -> tuple[Tensor, list[Tensor]]:
        """The last layer's output, and each layer's memory for slots to read."""
        x = self.embed(ids) + self.positions.weight[: ids.shape[1]]
        biases: Sequence[Tensor | None] = [None] * self.depth
        if self.locality:
            x, biases = x + self.locality.embed(ids, x), self.locality.biases(ids.shape[1]).unbind()
        x = self.norm(x)
        memory = []
        for layer, bias in zip(self.layers, biases, strict=True):
            x, qkv = layer(x, bias)
            memory.append(qkv)
        return x, memory

    def embed(self, ids: Tensor) -> Tensor:
        """The table may be kept at a lower precision than the layers."""
        words: Tensor = self.words(ids)
        return words.to(self.norm.weight.dtype)

    def predict(self, x: Tensor) -> Tensor:
        """Logits over the alphabet."""
        logits: Tensor = self.letters(self.transform_norm(F.gelu(self.transform(x))))
        return logits.float()


class Network(nn.Module):
    """One encoding of a sentence serves the tagger and any number of slots."""

    def __init__(self, bert: Bert) -> None:
        super().__init__()
        self.bert = bert
        pointers = PIVOT + 1
        self._widths = [len(Tag), MAX_FILL + 2, MAX_FILL + 2, MAX_REACH * (MAX_FILL + 1)]
        self._widths += [pointers * _POINTER_SIZE, pointers * _POINTER_SIZE, pointers]
        self.head = nn.Linear(bert.size, sum(self._widths))
        self.distances = nn.Parameter(-torch.arange(_DISTANCES).log1p().repeat(pointers, 1) / _TABLE_GAIN)
        self.relations = nn.Parameter(torch.zeros(bert.depth, bert.heads, RELATIONS))
        self.kinds = nn.Parameter(torch.zeros(SLOT_KINDS, bert.size))
        self.letter_bias = nn.Parameter(torch.zeros(bert.letters.out_features))
        with torch.no_grad():
            self.head.weight.mul_(0.2)
            self.head.bias.zero_()
            self.head.bias[[Tag.KEEP, len(Tag)]] = 5.0
        self.load_state_dict(bert.trained_heads, strict=False)

    def tag(self, hidden: Tensor) -> Tags[Tensor]:
        tags, after, before, lengths, queries, keys, own = self.head(hidden.float()).split(self._widths, -1)
        rows = hidden.shape[:2]
        queries, keys = (x.view(*rows, PIVOT + 1, _POINTER_SIZE).transpose(1, 2) for x in (queries, keys))
        at = torch.arange(hidden.shape[1])
        distance = at - at[:, None]
        pointers = queries @ keys.transpose(2, 3) * _POINTER_SIZE**-0.5 + own.transpose(1, 2)[:, :, None]
        pointers = pointers + _TABLE_GAIN * self.distances[:, distance.clamp(0, _DISTANCES - 1)]
        return Tags(
            tags.log_softmax(-1),
            (after[:, :-1] + before[:, 1:]).log_softmax(-1),
            lengths.view(*rows, MAX_REACH, MAX_FILL + 1).log_softmax(-1),
            pointers.masked_fill(distance < 0, _NEVER).log_softmax(-1),
        )

    def fill(self, memory: list[Tensor], inputs: Sequence[Tensor], seating: Seating | None = None) -> Tensor:
        """Log probabilities over the alphabet, for each slot's next character. ``inputs`` are ``SlotInputs``."""
        bert, (ids, positions, kinds, relations, asked) = self.bert, inputs
        x = bert.embed(ids) + bert.positions(positions).mean(1)
        x = bert.norm(x + self.kinds[kinds].to(x.dtype))
        blocked = (torch.arange(RELATIONS) == BLOCKED) * _NEVER
        one_hot = (relations.flatten() == torch.arange(RELATIONS)[:, None]).float()
        for layer, remembered, table in zip(bert.layers, memory, self.relations, strict=True):
            assert isinstance(layer, Layer)
            bias = (_RELATION_GAIN * table + blocked) @ one_hot
            x = layer.read(x, remembered, bias.view(-1, *relations.shape).transpose(0, relations.dim() - 2), seating)
        return (bert.predict(x[asked]) + _TABLE_GAIN * self.letter_bias).log_softmax(-1)
