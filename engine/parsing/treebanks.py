"""CoNLL-U treebanks of different ages and scripts, brought to one script and one set of labels."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

import regex

from engine.corpus.pairs import lines
from engine.errors import InputError
from engine.languages.base import Language
from engine.parsing.parser import Word
from engine.text.view import View

Tree = list[Word]
NO_TAG = "_"

_NO_WORD = regex.compile(r"#|\d+[-.]")
"""A comment, a range of words, or an empty node."""
_RELATIONS = {
    "auxpass": "aux",
    "case:aspect": "aux",
    "case:suff": "compound",
    "csubjpass": "csubj",
    "dobj": "obj",
    "foreign": "flat",
    "neg": "advmod",
    "nmod:tmod": "obl",
    "nsubjpass": "nsubj",
}
"""Older labels, as Universal Dependencies 2 has them. Other subtypes are dropped: each treebank has its own."""
_UPOS_OF_TAG = {"AS": "AUX", "CC": "CCONJ", "DEC": "PART", "DEV": "PART", "RB": "ADV", "UH": "PART"}
"""Where the treebanks that have fine tags disagree with each other, or with the rest."""


def read_trees(path: Path, language: Language) -> Iterator[Tree]:
    rows = [(number, line.split("\t")) for number, line in lines(path) if not _NO_WORD.match(line)]
    starts = [at for at, (_, fields) in enumerate(rows) if at == 0 or fields[0] == "1"]
    for start, end in pairwise([*starts, len(rows)]):
        tree: Tree = []
        for number, fields in rows[start:end]:
            try:
                place, form, _, upos, tag, _, head, relation, _, _ = fields
                if int(place) != len(tree) + 1 or not 0 <= int(head) <= end - start or NO_TAG in (upos, relation):
                    raise ValueError(place)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: expected CoNLL-U, with tags and dependencies.") from error
            tree.append(Word(View.of(form).text or "，", tag, upos, int(head), relation))
        yield _harmonised(tree, language)


def _harmonised(tree: Tree, language: Language) -> Tree:
    text, words = language.fold("".join(word.text for word in tree)), []
    for word, end in zip(tree, accumulate(len(word.text) for word in tree), strict=True):
        upos = _UPOS_OF_TAG.get(word.tag, word.upos)
        relation = _RELATIONS.get(word.relation, word.relation).partition(":")[0]
        if word.head and tree[word.head - 1].upos == "VERB":
            relation = {"nmod": "obl", "acl": "advcl"}.get(relation, relation)
        if (upos, relation) == ("ADV", "mark"):
            relation = "advmod"
        words.append(replace(word, text=text[end - len(word.text) : end], upos=upos, relation=relation))
    return words


def write_trees(trees: Iterable[Tree], path: Path) -> Path:
    with path.open("w", encoding="utf-8") as file:
        for tree in trees:
            for place, w in enumerate(tree, 1):
                print(place, w.text, w.text, w.upos, w.tag, "_", w.head, w.relation, "_", "_", sep="\t", file=file)
            print(file=file)
    return path
