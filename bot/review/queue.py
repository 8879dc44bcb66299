"""The queue: pairs that make the same edit, commonest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Integer, func, or_, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.orm import Session, selectinload
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from bot.store.answers import Author
from bot.store.tables import Block, Learner, Pair, Status

MAX_MATCHES = 2000
"""A search stops at this many, newest first."""


@dataclass(frozen=True, slots=True)
class Filter:
    """``learner`` is a pseudonym, and ``edit`` a group's key. A blocked user's pairs wait only under their name."""

    status: Status = "pending"
    language: str | None = None
    by: Author | None = None
    outcome: Literal["changed", "kept"] | None = None
    learner: str | None = None
    search: str | None = None
    edit: int | None = None


@dataclass(frozen=True, slots=True)
class Group:
    """``size`` pairs make one edit, and ``pairs`` are those in view."""

    key: int
    size: int
    pairs: Sequence[Pair]


class _Position(FunctionElement[int]):
    """Of one text in another, or 0. LIKE takes nearly twice as long."""

    type = Integer()
    inherit_cache = True


@compiles(_Position)
def _position(element: _Position, compiler: SQLCompiler, **options: Any) -> str:
    name = "instr" if compiler.dialect.name == "sqlite" else "strpos"
    return f"{name}({compiler.process(element.clauses, **options)})"


class Queue:
    def __init__(self, db: Session, wanted: Filter = Filter()) -> None:
        self._db = db
        self._conditions = _conditions(wanted)
        self._matches = self._search(wanted) if wanted.search else None

    @property
    def is_cut(self) -> bool:
        """Whether a search left older matches unseen."""
        return self._matches is not None and self.count() == MAX_MATCHES

    def count(self, at_most: int | None = None) -> int:
        if self._matches is not None:
            return sum(map(len, self._matches.values()))
        found = select(Pair.id).where(*self._conditions).limit(at_most).subquery()
        return self._db.scalar(select(func.count()).select_from(found)) or 0

    def groups(self, limit: int, in_view: int, *, skip: int = 0, skip_pairs: int = 0) -> list[Group]:
        """Each with its newest pairs ``in_view``."""
        chosen = [(key, size, self._newest(key, skip_pairs, in_view)) for key, size in self._commonest(skip, limit)]
        pairs = {pair.id: pair for pair in load(self._db, [each for *_, ids in chosen for each in ids])}
        groups = (Group(key, size, [pairs[each] for each in ids if each in pairs]) for key, size, ids in chosen)
        return [group for group in groups if group.pairs]

    def _commonest(self, skip: int, limit: int) -> Sequence[tuple[int, int]]:
        if self._matches is not None:
            sizes = ((key, len(ids)) for key, ids in self._matches.items())
            return sorted(sizes, key=lambda group: -group[1])[skip : skip + limit]
        query = select(Pair.edit_key, func.count()).where(*self._conditions).group_by(Pair.edit_key)
        query = query.order_by(func.count().desc(), Pair.edit_key).offset(skip).limit(limit)
        return [(key, size) for key, size in self._db.execute(query)]

    def _newest(self, key: int, skip: int, limit: int) -> Sequence[int]:
        if self._matches is not None:
            return self._matches[key][skip : skip + limit]
        query = select(Pair.id).where(*self._conditions, Pair.edit_key == key).order_by(Pair.id.desc())
        return self._db.scalars(query.offset(skip).limit(limit)).all()

    def _search(self, wanted: Filter) -> dict[int, list[int]]:
        """One pass down the table, which is quicker than any by way of the status's index."""
        found = or_(_Position(Pair.source, wanted.search) > 0, _Position(Pair.target, wanted.search) > 0)
        _, *narrowing = self._conditions
        query = select(Pair.edit_key, Pair.id).where(found, Pair.status + "" == wanted.status, *narrowing)
        matches: dict[int, list[int]] = {}
        for key, pair_id in self._db.execute(query.order_by(Pair.id.desc()).limit(MAX_MATCHES)):
            matches.setdefault(key, []).append(pair_id)
        return matches


def load(db: Session, ids: Sequence[int]) -> Sequence[Pair]:
    """Newest first, with their decisions."""
    query = select(Pair).where(Pair.id.in_(ids)).options(selectinload(Pair.decisions))
    return db.scalars(query.order_by(Pair.id.desc())).all()


def pseudonyms(db: Session, pairs: Sequence[Pair]) -> dict[int | None, str]:
    users = Learner.id.in_({pair.user_id for pair in pairs if pair.user_id})
    return {user: name for user, name in db.execute(select(Learner.id, Learner.pseudonym).where(users))}  # noqa: C416


def _conditions(wanted: Filter) -> list[ColumnElement[bool]]:
    """The status comes first. One index holds every column that they name."""
    equal = ((Pair.status, wanted.status), (Pair.language, wanted.language), (Pair.by, wanted.by))
    conditions = [column == value for column, value in (*equal, (Pair.edit_key, wanted.edit)) if value is not None]
    if wanted.outcome:  # With the bare column, SQLite would scan this range even to find one key.
        conditions.append(Pair.edit_key + 0 < 0 if wanted.outcome == "kept" else Pair.edit_key + 0 >= 0)
    if wanted.learner:
        conditions.append(Pair.user_id.in_(select(Learner.id).filter_by(pseudonym=wanted.learner)))
    elif wanted.status == "pending":
        conditions.append(or_(Pair.user_id.is_(None), Pair.user_id.not_in(select(Block.user_id))))
    return conditions
