"""Synthetic errors for clean text: learners' real edits reversed, and keyboard slips or the language's rules."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from engine.languages.base import Language
from engine.text.edit import Edit, apply
from engine.training.examples import Example

_LONGEST = 6
_SLIP_SHARE = 0.22
_SECOND_ERROR = 0.25
_COMMON = 12
_TRIES = 3
_LEARNED_SHARE = 0.12
"""Of the errors, where the language has rules to make the rest."""


def _count(texts: Iterable[str], sizes: range) -> Counter[str]:
    return Counter(t[i : i + n] for t in texts for n in sizes for i in range(len(t) - n + 1))


class Noise:
    """Each real edit recurs, beside the same neighbour, at the rate at which learners made it."""

    def __init__(self, examples: Sequence[Example], clean: Sequence[str], language: Language) -> None:
        self._language = language
        made: Counter[tuple[str, Edit]] = Counter()
        for example in examples:
            for edit in example.edits:
                wrong, right = example.text[edit.start : edit.end], edit.replacement
                left, after = example.text[: edit.start][-1:], example.text[edit.end :][:1]
                for head, tail in dict.fromkeys([(left, ""), ("", after), (left, after)]):
                    if 1 < len(key := head + right + tail) <= _LONGEST:
                        made[key, Edit(len(head), len(head + right), wrong)] += 1
                if wrong and 0 < len(right) <= _LONGEST:
                    made[right, Edit(0, len(right), wrong)] += 1
        keys = {key for key, _ in made}
        seen = Counter(
            key
            for text in (example.corrected for example in examples)
            for i in range(len(text))
            for n in range(1, min(_LONGEST, len(text) - i) + 1)
            if (key := text[i : i + n]) in keys
        )
        self._errors: dict[str, list[tuple[Edit, float]]] = defaultdict(list)
        for (key, edit), count in made.items():
            if count > 1:  # An edit that was made once is often a corrector's taste.
                self._errors[key].append((edit, (count - 1) / (seen[key] + 8)))
        self._attested = _count(clean, range(3, 4))
        self._miswrite = language.miswriter(clean)
        self._sounds: dict[str, str] = {}
        self._alike: dict[str, list[tuple[str, float]]] = defaultdict(list)
        if not self._miswrite:
            self._index_sounds(clean)

    def _index_sounds(self, clean: Sequence[str]) -> None:
        language, counts, total = self._language, _count(clean, range(1, 3)), sum(map(len, clean))
        for word, count in counts.items():
            if count < _COMMON or not language.editable(word):
                continue
            if len(word) == 1 or count * total > 20 * counts[word[0]] * counts[word[1]]:
                self._sounds[word] = language.sound(word)
                self._alike[language.blur(self._sounds[word])].append((word, count**0.6))

    def pair(self, text: str, rng: random.Random, errors: int = 1) -> tuple[str, str]:
        """A correct sentence with about this many errors, and without them. Rules may respell both."""
        if self._miswrite and not (errors and rng.random() < _LEARNED_SHARE):
            return self._miswrite(text, errors, rng)
        return self.corrupt(text, rng) if errors else text, text

    def corrupt(self, text: str, rng: random.Random) -> str:
        """The text with one or two errors, or as it is if none fits."""
        learned = [
            (edit.shifted(i), weight)
            for i in range(len(text))
            for n in range(1, min(_LONGEST, len(text) - i) + 1)
            for edit, weight in self._errors.get(text[i : i + n], ())
        ]
        chosen: list[Edit] = []
        for _ in range(1 + (rng.random() < _SECOND_ERROR * len(text) / 20)):
            options = self._slips(text, rng) if rng.random() < _SLIP_SHARE else learned
            if options:
                drawn = rng.choices(options, [weight for _, weight in options], k=_TRIES)
                usable = (e for e, _ in drawn if not any(map(e.touches, chosen)) and self._is_wrong(text, e))
                chosen += islice(usable, 1)
        return apply(text, chosen)

    def _is_wrong(self, text: str, edit: Edit) -> bool:
        """A reversed edit often gives another right sentence; correct text then holds its wording."""
        around = apply(text, [edit], max(0, edit.start - 2), edit.end + 2)
        return any(around[i : i + 3] not in self._attested for i in range(len(around) - 2))

    def _slips(self, text: str, rng: random.Random) -> list[tuple[Edit, float]]:
        """What a phonetic keyboard offers in place of the word at a random spot."""
        at = rng.randrange(len(text))
        return [
            (Edit(at, at + len(word), other), weight * (4 if self._sounds[other] == sound else 1) * len(word) ** 4)
            for word in dict.fromkeys((text[at], text[at : at + 2]))
            if (sound := self._sounds.get(word))
            for other, weight in self._alike[self._language.blur(sound)]
            if other != word and not self._language.interchangeable(word, other)
        ]
