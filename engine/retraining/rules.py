"""Trusted edits and silenced flags, each tied to the wording around it."""

import gzip
import json
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from engine.text.edit import Edit
from engine.text.segments import Span

EDGE = "\n"
"""Stands before and after a clause in a wording. No window holds one."""

Fix = tuple[int, int, str, float]
"""An edit of a wording, and the chance that it is right."""


def edged(text: str, clause: Span) -> tuple[str, int]:
    """The clause between edges, and what to add to an offset in that to get one in ``text``."""
    return f"{EDGE}{text[clause[0] : clause[1]]}{EDGE}", clause[0] - 1


def changes(edit: Edit, span: Span) -> bool:
    """Whether the edit alters the stretch. An insertion beside it does not."""
    return edit.start < span[1] and span[0] < edit.end


class Wordings:
    """Finds any of many strings, at a cost that does not grow with their number."""

    def __init__(self, wordings: Iterable[str]) -> None:
        self._all = set(wordings)
        self._sizes = sorted(set(map(len, self._all)))

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        known = self._all
        for size in self._sizes:
            yield from [(at, part) for at in range(len(text) - size + 1) if (part := text[at : at + size]) in known]


class Rules:
    def __init__(self, fixes: dict[str, list[Fix]], silences: Collection[str]) -> None:
        self.fixes, self.silences = fixes, silences
        self._wrong, self._right = Wordings(fixes), Wordings(silences)

    @classmethod
    def load(cls, path: Path) -> "Rules":
        return cls(*json.loads(gzip.decompress(path.read_bytes())))

    def save(self, path: Path) -> None:
        data = json.dumps([self.fixes, sorted(self.silences)], ensure_ascii=False, sort_keys=True)
        path.write_bytes(gzip.compress(data.encode(), 6, mtime=0))

    def among(self, *others: "Rules") -> "Rules":
        """Only those for wordings that one of the others has such a rule for."""
        fixes = {wording: own for wording, own in self.fixes.items() if any(wording in each.fixes for each in others)}
        return Rules(fixes, set(self.silences) & {wording for each in others for wording in each.silences})

    def __len__(self) -> int:
        return len(self.fixes) + len(self.silences)

    def edits(self, text: str, clause: Span) -> dict[Edit, float]:
        """Each with the best chance that any of its wordings gives it."""
        within, offset = edged(text, clause)
        found: dict[Edit, float] = {}
        for at, wording in self._wrong.find(within):
            for start, end, replacement, chance in self.fixes[wording]:
                edit = Edit(start, end, replacement).shifted(offset + at)
                found[edit] = max(chance, found.get(edit, 0))
        return found

    def silenced(self, text: str, clause: Span) -> list[Span]:
        within, offset = edged(text, clause)
        return [(offset + at, offset + at + len(wording)) for at, wording in self._right.find(within)]
