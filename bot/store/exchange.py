"""Pairs from files into the database, and out of it as records that name nobody."""

import time
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import Any

from sqlalchemy import Column, Integer, MetaData, Table, delete, exists, func, insert, literal, select, update

from bot.store.base import Store
from bot.store.dialects import exclude_others
from bot.store.likeness import edit_key
from bot.store.tables import Pair, RuledPair
from engine.corpus.record import Record

_BATCH = 2000
_FIELDS = ("source", "target", "language", "unsettled", "document", "edit_key")
_DECISION = ("start", "end", "replacement", "shown", "rank")
_STAGED = Table(
    "staged",
    MetaData(),
    Column("id", Integer, primary_key=True),
    *(Column(name, Pair.__table__.c[name].type) for name in _FIELDS),
    prefixes=["TEMPORARY"],
)


def add_pairs(store: Store, records: Iterable[Record], file_name: str, *, approve: bool) -> tuple[int, int]:
    """Adds all the new pairs, or none. Returns how many were added, and how many pending ones were approved.

    They are gathered in a temporary table, so that the bot waits only for the last step. A pair that a maintainer
    has since edited is not new.
    """
    rows = (_row(record, file_name) for record in records)
    staged = _STAGED.c
    same = (Pair.source == staged.source, Pair.target == staged.target)
    edited = (RuledPair.pair_id == Pair.id, RuledPair.before["target"].as_string() == staged.target)
    known = exists().where(same[0], same[1] | exists().where(*edited).correlate(Pair, _STAGED))
    fixed = {"corrected_by": "import", "status": "approved" if approve else "pending", "agreed": 0}
    with store.transaction() as db:
        connection = db.connection()
        if not store.shared:
            connection.exec_driver_sql("BEGIN")  # So that a failure takes the temporary table with it.
        _STAGED.create(connection)
        while batch := list(islice(rows, _BATCH)):
            connection.execute(insert(_STAGED), batch)
        firsts = select(func.min(staged.id)).group_by(staged.source, staged.target).correlate(None)
        connection.execute(delete(_STAGED).where(staged.id.in_(select(staged.id).correlate(None).except_(firsts))))
        exclude_others(connection, "import")
        approved = 0
        if approve:
            waiting = update(Pair).where(Pair.status == "pending", exists().where(*same))
            approved = connection.execute(waiting.values(status="approved")).rowcount
        values = {**fixed, "created_at": time.time()}
        new = select(*(staged[name] for name in _FIELDS), *map(literal, values.values())).where(~known)
        adding = insert(Pair).from_select([*_FIELDS, *values], new.order_by(staged.id))
        added = connection.execute(adding.execution_options(preserve_rowcount=True)).rowcount
        _STAGED.drop(connection)
    return added, approved


def _row(record: Record, file_name: str) -> dict[str, Any]:
    document = f"{file_name}#{record.document}" if record.document else file_name
    row = {name: getattr(record, name) for name in ("source", "target", "language", "unsettled")}
    return row | {"document": document, "edit_key": edit_key(row["language"], record.source, record.target)}


def records(store: Store, approved_only: bool, *, with_decisions: bool) -> Iterator[Record]:
    for _, (pair, *others) in groupby(store.pairs(approved_only, with_decisions=with_decisions), attrgetter("id")):
        if with_decisions:
            rows = sorted((pair, *others), key=attrgetter("start")) if pair.start is not None else []
            yield record_of(pair, decisions=[{name: getattr(row, name) for name in _DECISION} for row in rows])
        else:
            yield record_of(pair)


def record_of(pair: Pair, **more: Any) -> Record:
    """It has the day but not the time, which could be matched with a message."""
    details = {"corrected_by": pair.by, "status": pair.status, "date": date_of(pair.created_at), "model": pair.model}
    return Record(pair.source, pair.target, pair.language, pair.unsettled, details=details | more)


def date_of(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(seconds))
