"""From what maintainers approved and users agree on, to rules.

A rule is tried at several widths of context. The wider the wording, the less evidence it needs; and one that
correct text often holds needs far more.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from engine.retraining.rules import Fix, Rules, Wordings, changes, edged
from engine.retraining.trust import Taught
from engine.text.edit import Edit
from engine.text.segments import segments

QUORUM = 3
"""So many different users stand for one maintainer."""
_FEW = 1 / 3
"""The most voices against, for each voice for."""

_DISCOUNTS = {(0, 0): 2.0, (1, 0): 1.3, (0, 1): 1.3, (1, 1): 0.9, (2, 2): 0.4, (4, 4): 0.0}
"""For the characters of context on each side: how many of an edit's cases are put down to a corrector's taste."""
_DOUBT = 0.7
"""Counter-examples that every edit is assumed to have."""
_CORRECT_TEXT = 200_000
"""An edit also answers for its wording's expected count in this many characters of correct text."""
_LEAST_CHANCE = 0.4
_LONGEST = 8
_MOST_FIXES = 100_000

_WIDE = 2, 2
"""The context in which one approval silences a flag."""
_TERM_CONTEXTS = tuple(product(range(4), repeat=2))
_TERM_RARITY = 50_000
"""A term may be expected once in this many characters, for each voice that calls it right."""

Frequency = Callable[[str], float]
"""How often correct text holds a wording, for each character."""
_Key = tuple[str, int, int, str]
"""A wording, and an edit of it."""


@dataclass(frozen=True, slots=True)
class _Clause:
    """A settled clause between edges, in its own offsets. ``user`` is None if it was approved."""

    text: str
    user: str | None
    made: tuple[Edit, ...]
    chosen: tuple[Edit, ...]
    refused: tuple[Edit, ...]


def agree(taught: Sequence[Taught], frequency: Frequency) -> Rules:
    # A clause that was approved twice is no more evidence for other clauses.
    clauses = list(dict.fromkeys(clause for each in taught for clause in _clauses(each)))
    return Rules(_fixes(clauses, frequency), _silences(clauses, frequency))


def _clauses(taught: Taught) -> Iterator[_Clause]:
    example, user = taught.example, None if taught.lesson.approved else taught.lesson.author
    size, kinds = len(example.text), (example.edits, taught.chosen, taught.refused)
    for start, end in segments(example.text, (0, size)):
        text, offset = edged(example.text, (start, end))
        made, chosen, refused = (
            tuple(e.shifted(-offset) for e in edits if start <= e.start < end + (end == size) and e.end <= end)
            for edits in kinds
        )
        if made or not any(a < end and start < b for a, b in example.unsure):
            yield _Clause(text, user, made, chosen, refused)


def _key(text: str, edit: Edit, context: tuple[int, int]) -> _Key:
    first = max(0, edit.start - context[0])
    return text[first : edit.end + context[1]], edit.start - first, edit.end - first, edit.replacement


def _fixes(clauses: Sequence[_Clause], frequency: Frequency) -> dict[str, list[Fix]]:
    approved: Counter[_Key] = Counter()
    choosers: defaultdict[_Key, set[str]] = defaultdict(set)
    makers: defaultdict[_Key, set[str]] = defaultdict(set)
    discounts: dict[_Key, float] = {}
    for clause in clauses:
        for edit in clause.made:
            if max(edit.end - edit.start, len(edit.replacement)) > _LONGEST:
                continue
            # A short clause cuts a wide context down to a narrower one, and the later discount is the lesser.
            keys = {_key(clause.text, edit, context): discount for context, discount in _DISCOUNTS.items()}
            discounts |= keys
            if clause.user is None:
                approved.update(keys.keys())
                continue
            for key in keys:
                makers[key].add(clause.user)
                if edit in clause.chosen:
                    choosers[key].add(clause.user)

    hopeful = {}
    for key, discount in discounts.items():
        made = approved[key] + (users if (users := len(choosers.get(key, ()))) >= QUORUM else 0)
        if key[0] and made - discount >= _LEAST_CHANCE * (made + _DOUBT):
            hopeful[key] = _DOUBT + _CORRECT_TEXT * frequency(key[0])

    seen, witnesses = _voices(clauses, (key[0] for key in hopeful), lambda *_: True)
    chances = {}
    for key, doubt in hopeful.items():
        made, cases, users = approved[key], seen[key[0]], len(choosers.get(key, ()))
        if users >= QUORUM:
            others = len(witnesses[key[0]] - makers[key])
            if others + QUORUM * (cases - made) <= _FEW * users:
                made, cases = made + users, cases + users + others
        if (chance := (made - discounts[key]) / (cases + doubt)) >= _LEAST_CHANCE:
            chances[key] = round(chance, 3)
    fixes: dict[str, list[Fix]] = {}
    for key in sorted(heapq.nlargest(_MOST_FIXES, chances, key=chances.__getitem__)):
        fixes.setdefault(key[0], []).append((*key[1:], chances[key]))
    return fixes


def _silences(clauses: Sequence[_Clause], frequency: Frequency) -> list[str]:
    approved: Counter[str] = Counter()
    users: defaultdict[str, set[str]] = defaultdict(set)
    wide = set()
    for clause in clauses:
        for edit in clause.refused:
            wide.add(_key(clause.text, edit, _WIDE)[0])
            keys = (_key(clause.text, edit, context) for context in _TERM_CONTEXTS)
            for wording in {text for text, start, end, _ in keys if end > 0 and start < len(text) > 1}:
                if clause.user is None:
                    approved[wording] += 1
                else:
                    users[wording].add(clause.user)

    hopeful = []
    for wording in {*approved, *users}:
        voices = approved[wording] + len(users[wording])
        vouched = wording in wide and approved[wording]
        if vouched or (voices >= QUORUM and (wording in wide or voices >= _TERM_RARITY * frequency(wording))):
            hopeful.append(wording)

    def corrects(clause: _Clause, at: int, wording: str) -> bool:
        return any(changes(edit, (at, at + len(wording))) for edit in clause.made)

    corrected, correctors = _voices([clause for clause in clauses if clause.made], hopeful, corrects)
    return [
        wording
        for wording in hopeful
        # Only another approval speaks against an approval.
        if QUORUM * corrected[wording] + (0 if approved[wording] else len(correctors[wording]))
        <= _FEW * (QUORUM * approved[wording] + len(users[wording]))
    ]


def _voices(
    clauses: Sequence[_Clause], wordings: Iterable[str], counts: Callable[[_Clause, int, str], bool]
) -> tuple[Counter[str], defaultdict[str, set[str]]]:
    """For each wording, how many of its approved occurrences count, and whose unreviewed ones do."""
    wanted = Wordings(wordings)
    approved: Counter[str] = Counter()
    users: defaultdict[str, set[str]] = defaultdict(set)
    for clause in clauses:
        for at, wording in wanted.find(clause.text):
            if not counts(clause, at, wording):
                continue
            if clause.user is None:
                approved[wording] += 1
            else:
                users[wording].add(clause.user)
    return approved, users
