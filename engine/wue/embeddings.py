"""Word vectors: word2vec's two models, their two extensions that know word order, and CWE+P."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from engine.ngram.counts import END, START
from engine.wue.lexicon import Background, Floats, Lexicon
from engine.wue.recipe import Recipe
from engine.wue.sampling import FEW, Noise, Progress, Table, sampled_loss

Embedding = Literal["cbow", "skipgram", "cwindow", "structured", "cwe"]

_RATE = 0.08
_COMMON = 1e-3
"""A word with more than this share of the text is only sometimes taken as the centre of a window."""
_PLACES = _FIRST, _MIDDLE, _LAST = range(3)


def train_vectors(kind: Embedding, background: Background, lexicon: Lexicon, recipe: Recipe, told: Progress) -> Floats:
    """A row for each word. CWE+P has three more for each character: at a word's start, middle and end."""
    slots, size = 2 * recipe.window, recipe.size
    rows = len(lexicon) + (len(_PLACES) * len(lexicon.characters) if kind == "cwe" else 0)
    inputs = Table((torch.rand(rows, size) - 0.5) / size, _RATE)
    shape = {"cwindow": (len(lexicon), slots * size), "structured": (len(lexicon) * slots, size)}
    outputs = Table(torch.zeros(shape.get(kind, (len(lexicon), size))), _RATE)
    spellings = _spellings(lexicon) if kind == "cwe" else None
    noise = Noise(lexicon)
    for centre, context in _windows(background, lexicon, recipe, told):
        present, drawn = context >= 0, noise.draw(FEW)
        context = context.clamp(min=0)
        if kind in ("skipgram", "structured"):
            if kind == "structured":
                context, drawn = context * slots + torch.arange(slots), drawn * slots + torch.arange(slots)[:, None]
            hidden, false = inputs(centre), outputs(drawn).view(-1, size)
            true = (outputs(context) * hidden[:, None]).sum(-1)
            loss = sampled_loss(true, (hidden @ false.T).view(len(centre), -1, drawn.shape[-1])) * present
        else:
            around = inputs(context) if spellings is None else _composed(inputs, spellings, context)
            around = around * present[..., None]
            hidden = around.flatten(1) if kind == "cwindow" else around.sum(1) / present.sum(1, keepdim=True)
            loss = sampled_loss((outputs(centre) * hidden).sum(-1), hidden @ outputs(drawn).T)
        torch.autograd.backward(loss.sum())
        inputs.step()
        outputs.step()
    return inputs.weights.numpy()


def _windows(clauses: Background, lexicon: Lexicon, recipe: Recipe, told: Progress) -> Iterator[tuple[Tensor, Tensor]]:
    """Batches of words, each with those around it. A clause's bounds count as words, and beyond them is -1."""
    gap = [-1] * recipe.window
    text = torch.tensor([at for clause in clauses for at in (*gap, START, *lexicon.ids(clause), END)] + gap)
    places = (text > END).nonzero()[:, 0]
    rarity = _COMMON * len(places) / torch.tensor(lexicon.counts)[text[places]]
    offsets = torch.tensor([offset for offset in range(-recipe.window, recipe.window + 1) if offset])
    for epoch in range(recipe.vector_epochs):
        kept = places[torch.rand(len(places)) < rarity.sqrt() + rarity]
        for batch in torch.split(kept[torch.randperm(len(kept))], recipe.batch):
            yield text[batch], text[batch[:, None] + offsets]
        told(epoch + 1, recipe.vector_epochs)


def _character_rows(lexicon: Lexicon, word: str, places: Sequence[int]) -> list[int]:
    known = ((lexicon.letters[c], place) for c, place in zip(word, places, strict=True) if c in lexicon.letters)
    return [len(lexicon) + len(_PLACES) * letter + place for letter, place in known]


def _spelling(lexicon: Lexicon, word: str) -> list[int]:
    return _character_rows(lexicon, word, [_FIRST, *[_MIDDLE] * (len(word) - 2), _LAST][: len(word)])


def _spellings(lexicon: Lexicon) -> Tensor:
    """The rows of each word's characters, padded with -1. The markers have none."""
    rows = [_spelling(lexicon, word) if at > END else [] for at, word in enumerate(lexicon.words)]
    longest = max(map(len, rows))
    return torch.tensor([row + [-1] * (longest - len(row)) for row in rows])


def _composed(table: Table, spellings: Tensor, ids: Tensor) -> Tensor:
    words, inverse = torch.unique(ids, return_inverse=True)
    used = spellings[words] >= 0
    owners = used.nonzero()[:, 0]
    shares = table(spellings[words][used]) / used.sum(1)[owners, None]
    return (table(words).index_add(0, owners, shares) / 2).index_select(0, inverse.flatten()).view(*ids.shape, -1)


class CharacterVectors:
    """CWE+P, which has a vector even for a word that does not exist."""

    def __init__(self, vectors: Floats, lexicon: Lexicon) -> None:
        self._vectors, self._lexicon = vectors, lexicon

    def word(self, word: str) -> Floats:
        """The mean of its characters' vectors, each for its place, and its own vector if it has one."""
        own = [at for at in self._lexicon.ids([word]) if at > END]
        return self._sum(own) + self._sum(_spelling(self._lexicon, word)) / np.float32(len(word))

    def characters(self, word: str) -> Floats:
        """Its characters in every place, so that 决解 is near 解决."""
        return self._sum([row for p in _PLACES for row in _character_rows(self._lexicon, word, [p] * len(word))])

    def _sum(self, rows: list[int]) -> Floats:
        total: Floats = self._vectors[rows].sum(0)
        return total
