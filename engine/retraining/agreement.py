"""From what maintainers approved and users agree on, to rules.

A rule is tried at several widths of context. The wider the wording, the less evidence it needs; and one that
correct text often holds needs far more.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine.retraining.rules import Fix, Rules, Wordings, changes, edged
from engine.retraining.trust import Taught
from engine.text.edit import Edit
from engine.text.segments import segments

QUORUM = 3
"""So many different users stand for one maintainer."""
_FEW = 1 / 3
"""The most voices against, for each voice for."""

_DISCOUNTS = {(0, 0): 2.0, (1, 0): 1.3, (0, 1): 1.3, (2, 0): 1.1, (0, 2): 1.1, (1, 1): 0.9, (2, 2): 0.4, (4, 4): 0.0}
"""For the characters of context on each side: how many of an edit's cases are put down to a corrector's taste."""
_DOUBT = 0.7
"""Counter-examples that every edit is assumed to have."""
_CORRECT_TEXT = 200_000
"""An edit also answers for its wording's expected count in this many characters of correct text."""
_LEAST_CHANCE = 0.4
_LONGEST = 8
_MOST_FIXES = 100_000
"""Those with the most cases, and then the newest."""

_WIDE = 2, 2
"""The context in which one approval silences a flag."""
_TERM_CONTEXTS = tuple(product(range(4), range(4)))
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


class _Case(NamedTuple):
    age: int
    clause: _Clause
    edit: Edit


class _Hope(NamedTuple):
    """An edit of a wording that is trusted, unless too many left that wording as it was."""

    key: _Key
    approved: int
    users: int
    """Those who chose it, if they are a quorum."""
    makers: frozenset[str]
    """Also those who only pressed the first button, and so are neither for it nor against."""
    discount: float
    doubt: float
    precedence: tuple[int, int]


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
    hopes = heapq.nlargest(_MOST_FIXES, _hopes(clauses, frequency), key=lambda hope: hope.precedence)
    seen, witnesses = _voices(clauses, (hope.key[0] for hope in hopes), lambda *_: True)
    fixes: dict[str, list[Fix]] = {}
    for hope in sorted(hopes, key=lambda hope: hope.key):
        wording, made = hope.key[0], hope.approved
        cases, others = seen[wording], len(witnesses.get(wording, set()) - hope.makers)
        if hope.users and others + QUORUM * (cases - made) <= _FEW * hope.users:
            made, cases = made + hope.users, cases + hope.users + others
        if (chance := (made - hope.discount) / (cases + hope.doubt)) >= _LEAST_CHANCE:
            fixes.setdefault(wording, []).append((*hope.key[1:], round(chance, 3)))
    return fixes


def _hopes(clauses: Sequence[_Clause], frequency: Frequency) -> Iterator[_Hope]:
    """One edit at a time, since all the contexts of all of them would not fit in a small server's memory."""
    by_edit: defaultdict[tuple[str, str], list[_Case]] = defaultdict(list)
    for age, clause in enumerate(clauses):
        for edit in clause.made:
            if max(edit.end - edit.start, len(edit.replacement)) <= _LONGEST:
                by_edit[clause.text[edit.start : edit.end], edit.replacement].append(_Case(age, clause, edit))
    for everywhere in by_edit.values():
        by_key: defaultdict[_Key, list[_Case]] = defaultdict(list)
        discounts: dict[_Key, float] = {}
        for case in everywhere:
            # A short clause cuts a wide context down to a narrower one, and the later discount is the lesser.
            keys = {_key(case.clause.text, case.edit, context): each for context, each in _DISCOUNTS.items()}
            discounts |= keys
            for key in keys:
                by_key[key].append(case)
        for key, cases in by_key.items():
            discount = discounts[key]
            if not key[0] or len(cases) - discount < _LEAST_CHANCE * (len(cases) + _DOUBT):
                continue
            makers = frozenset(case.clause.user for case in cases if case.clause.user)
            approved = sum(case.clause.user is None for case in cases)
            users = len({case.clause.user for case in cases if case.edit in case.clause.chosen} - {None})
            users = users if users >= QUORUM else 0
            doubt = _DOUBT + _CORRECT_TEXT * frequency(key[0]) * _sameness(key, cases)
            if (made := approved + users) - discount >= _LEAST_CHANCE * (made + doubt):
                yield _Hope(key, approved, users, makers, discount, doubt, (made, -cases[0].age))


def _sameness(key: _Key, cases: Sequence[_Case]) -> float:
    """Cases for each different neighbour of the wording. If they share one, it may be just a part of the wrong word."""
    places = [(case.clause.text, case.edit.start - key[1]) for case in cases]
    sides = [text[at - 1 : at] for text, at in places], [text[at + len(key[0]) :][:1] for text, at in places]
    # Punctuation ends any word, so each counts as a different neighbour.
    return len(cases) / min(len({char if char.isalpha() else n for n, char in enumerate(side)}) for side in sides)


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
