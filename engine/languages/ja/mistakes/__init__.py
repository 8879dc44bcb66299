"""Learners' errors, made in correct sentences."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from engine.languages.ja.kana import HIRAGANA, KANJI
from engine.languages.ja.mistakes.adjectives import bare_predicates, copula, i_adjectives
from engine.languages.ja.mistakes.conjugation import auxiliaries, verbs
from engine.languages.ja.mistakes.particles import nouns, particles
from engine.languages.ja.mistakes.site import Site, Slips
from engine.languages.ja.mistakes.spelling import mistyped, spelling
from engine.languages.ja.words import EDGE, Token, sample, tokens
from engine.text.edit import Edit, apply

_COMMON = 3
_KANA_SHARES, _KANA_ODDS = (0, 0.3, 0.9), (68, 22, 10)
"""How many of a sentence's words are put in kana, and how often."""
_TYPO, _STRANGER = 0.05, 0.04


class Miswriter:
    """``clean`` text supplies the words that a keyboard would offer for each reading."""

    def __init__(self, clean: Sequence[str]) -> None:
        counts = Counter(
            (word.text, word.reading, word.normal, word.pos)
            for text in sample(clean)
            for word in tokens(text)
            if word.content and word.sub not in ("固有名詞", "数詞")
        )
        self._homophones: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._by_class: dict[str, list[str]] = defaultdict(list)
        for (text, sound, normal, pos), count in counts.items():
            if count >= _COMMON:
                self._by_class[pos].append(text)
                if KANJI.search(text):
                    self._homophones[sound].append((text, normal))

    def __call__(self, text: str, errors: int, rng: random.Random) -> tuple[str, str]:
        words = _respelt(tokens(text), rng.choices(_KANA_SHARES, _KANA_ODDS)[0], rng)
        right = "".join(word.text for word in words)
        chosen: list[Edit] = []
        for edit in self._draw(words, right, errors, rng) if errors and words else ():
            if edit.replacement != right[edit.start : edit.end] and not any(map(edit.touches, chosen)):
                chosen.append(edit)
        return apply(right, chosen[:errors]), right

    def _draw(self, words: list[Token], text: str, errors: int, rng: random.Random) -> Iterator[Edit]:
        padded = [EDGE, *words, EDGE, EDGE]
        slips = [
            (slip, word.start)
            for at, word in enumerate(words)
            if word.pos != "補助記号"
            for slip in self._slips(Site._make((*padded[at : at + 4], words[at + 1 :], text[: word.start])))
        ]
        weights = list(accumulate(slip[0] for slip, _ in slips))
        for _ in range(errors + 1):
            chance, word = rng.random(), rng.choice(words)
            if chance < _TYPO and HIRAGANA.fullmatch(word.text[-1]):
                yield Edit(word.start, word.end, mistyped(word.text, rng))
            elif chance > 1 - _STRANGER and word.pos in self._by_class and word.sub != "数詞":
                # No correction brings in a new word, but a suggestion must, and it learns that from these.
                yield Edit(word.start, word.end, rng.choice(["", "", rng.choice(self._by_class[word.pos])]))
            elif slips:
                (_, size, wrong), start = rng.choices(slips, cum_weights=weights)[0]
                yield Edit(start, start + size, rng.choice(wrong))

    def _slips(self, site: Site) -> Slips:
        word = site.word
        if word.pos in ("助詞", "助動詞", "形状詞"):
            yield from bare_predicates(site)
        if word.pos == "助詞":
            yield from particles(site)
            return
        if word.verb:
            yield from verbs(site)
        elif word.adjective:
            yield from i_adjectives(site)
        elif word.lemma in ("だ", "です"):
            yield from copula(site)
        yield from auxiliaries(site) if word.conjugation else nouns(site)
        if word.content and KANJI.search(word.text):
            # Spellings of one word (分かる, 解る) are all right.
            alike = self._homophones.get(word.reading, ())
            if others := [text for text, normal in alike if normal != word.normal and text[0] != word.text[0]]:
                yield 0.35, len(word.text), others
        else:
            yield from spelling(site)


def _respelt(words: list[Token], share: float, rng: random.Random) -> list[Token]:
    """With some words in kana, as beginners write them."""
    if not share:
        return words
    written, at = [], 0
    for word in words:
        if word.reading and word.sub != "数詞" and KANJI.search(word.text) and rng.random() < share:
            word = word._replace(text=word.reading, lemma=_lemma_in_kana(word))
        written.append(word._replace(start=at))
        at += len(word.text)
    return written


def _lemma_in_kana(word: Token) -> str:
    if word.conjugation == "カ行変格":
        return "くる"
    kanji = max(match.end() for match in KANJI.finditer(word.text))
    return word.reading[: len(word.reading) - len(word.text) + kanji] + word.lemma[kanji:]
