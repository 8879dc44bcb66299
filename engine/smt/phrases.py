"""The character phrase table: how often correctors made each edit, alone and beside each neighbour."""

import gzip
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.text.edit import Edit

LONGEST = 4
"""The most characters on either side of an edit that the table holds."""
_CONTEXTS = ((0, 0), (1, 0), (0, 1), (1, 1))
_EDGE = "|"
_SEEN_ENOUGH = 8


def _phrases(text: str, start: int, end: int) -> list[str]:
    """``text[start:end]`` alone, with its left neighbour, with its right one, and with both."""
    before, after = text[start - 1 : start] or _EDGE, text[end : end + 1] or _EDGE
    return [f"{before * left}[{text[start:end]}]{after * right}" for left, right in _CONTEXTS]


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
            for phrase in _phrases(text, edit.start, edit.end)
        )
        fixes: dict[str, dict[str, int]] = {}
        for (phrase, replacement), count in made.most_common():
            if count > 1 or (phrase.startswith("[") and phrase.endswith("]")):
                fixes.setdefault(phrase, {})[replacement] = count
        bare = {phrase[1:-1] for phrase in fixes}
        seen = Counter(
            phrase
            for text, _ in corrections
            for start, end in _spans(0, len(text))
            if text[start:end] in bare
            for phrase in _phrases(text, start, end)
        )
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
            for phrase in _phrases(text, edit.start, edit.end)
        ]

    def matches(self, text: str, start: int, end: int, rate: float) -> Iterator[Edit]:
        """Edits within ``start:end`` that correctors made at least this often, and more than once."""
        for first, last in _spans(start, end):
            if f"[{text[first:last]}]" not in self.fixes:
                continue
            for phrase in _phrases(text, first, last):
                for replacement, count in self.fixes.get(phrase, {}).items():
                    if count < max(2, rate * self.seen[phrase]):
                        break
                    yield Edit(first, last, replacement)


def _spans(start: int, end: int) -> Iterator[tuple[int, int]]:
    return ((a, b) for a in range(start, end + 1) for b in range(a, min(a + LONGEST, end) + 1))
