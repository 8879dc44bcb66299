"""The character phrase table: how often correctors made each edit, alone and beside each neighbour."""

import gzip
import json
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.text.edit import Edit

LONGEST = 4
"""The most characters on either side of an edit that the table holds."""
_EDGE = "|"
_SEEN_ENOUGH = 8


def phrases_of(text: str, start: int, end: int) -> list[str]:
    """``text[start:end]`` alone, with its left neighbour, with its right one, and with both."""
    before, after = text[start - 1 : start] or _EDGE, text[end : end + 1] or _EDGE
    alone = f"[{text[start:end]}]"
    return [alone, before + alone, alone + after, before + alone + after]


def _count_phrases(edged: Sequence[str], wanted: Container[str]) -> Counter[str]:
    """How often each wanted stretch stands in each context."""
    seen: Counter[str] = Counter()
    for size in range(2, LONGEST + 3):
        stretches = (text[at : at + size] for text in edged for at in range(len(text) - size + 1))
        for stretch, count in Counter(each for each in stretches if each[1:-1] in wanted).items():
            for phrase in phrases_of(stretch, 1, size - 1):
                seen[phrase] += count
    return seen


@dataclass(frozen=True, slots=True)
class PhraseTable:
    seen: dict[str, int]
    """How often learners wrote each phrase."""
    fixes: dict[str, dict[str, int]]
    """How often each replacement was made in it."""

    @classmethod
    def extract(cls, corrections: Sequence[tuple[str, Sequence[Edit]]]) -> "PhraseTable":
        made = Counter(
            (phrase, edit.replacement)
            for text, edits in corrections
            for edit in edits
            if max(edit.end - edit.start, len(edit.replacement)) <= LONGEST
            for phrase in phrases_of(text, edit.start, edit.end)
        )
        fixes: dict[str, dict[str, int]] = {}
        for (phrase, replacement), count in made.most_common():
            if count > 1 or (phrase.startswith("[") and phrase.endswith("]")):
                fixes.setdefault(phrase, {})[replacement] = count
        bare = {phrase[1:-1] for phrase in fixes}
        seen = _count_phrases([f"{_EDGE}{text}{_EDGE}" for text, _ in corrections], bare)
        return cls({phrase: n for phrase, n in seen.items() if phrase in fixes or n >= _SEEN_ENOUGH}, fixes)

    @classmethod
    def load(cls, path: Path) -> "PhraseTable":
        return cls(*json.loads(gzip.decompress(path.read_bytes())))

    def save(self, path: Path) -> None:
        data = json.dumps([self.seen, self.fixes], ensure_ascii=False, separators=(",", ":"))
        path.write_bytes(gzip.compress(data.encode(), mtime=0))

    def counts(self, text: str, edit: Edit) -> list[tuple[int, int]]:
        """In each context: how often this edit was made, and how often its phrase was written."""
        return [
            (self.fixes.get(phrase, {}).get(edit.replacement, 0), self.seen.get(phrase, 0))
            for phrase in phrases_of(text, edit.start, edit.end)
        ]

    def matches(self, text: str, start: int, end: int, rate: float) -> Iterator[Edit]:
        """Edits within ``start:end`` that correctors made at least this often, and more than once."""
        for first, last, phrases in self.places(text, start, end):
            for phrase in phrases:
                for replacement, count in self.fixes.get(phrase, {}).items():
                    if count < max(2, rate * self.seen[phrase]):
                        break
                    yield Edit(first, last, replacement)

    def places(self, text: str, start: int, end: int) -> Iterator[tuple[int, int, list[str]]]:
        """Each stretch of ``start:end`` that a corrector ever changed, with its phrases."""
        for first in range(start, end + 1):
            for last in range(first, min(first + LONGEST, end) + 1):
                if f"[{text[first:last]}]" in self.fixes:
                    yield first, last, phrases_of(text, first, last)
