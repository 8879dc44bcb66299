"""Pairs from files into the database, and out of it as records that name nobody."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from sqlalchemy import Column, Integer, MetaData, Table, UniqueConstraint, exists, insert, literal, select, update

from bot.store.database import Store
from bot.store.likeness import edit_key
from bot.store.tables import Pair
from engine.corpus.record import Record

_BATCH = 2000
_FIELDS = ("source", "target", "language", "unsettled", "document", "edit_key")
_STAGED = Table(
    "staged",
    MetaData(),
    Column("id", Integer, primary_key=True),
    *(Column(name, Pair.__table__.c[name].type) for name in _FIELDS),
    UniqueConstraint("source", "target"),
    prefixes=["TEMPORARY"],
)


def add_pairs(store: Store, records: Iterable[Record], file_name: str, *, approve: bool) -> tuple[int, int]:
    """Adds all the new pairs, or none. Returns how many were added, and how many pending ones were approved.

    They are gathered in a temporary table, so that the bot waits only for the last step.
    """
    rows = (_row(record, file_name) for record in records)
    staged = _STAGED.c
    same = (Pair.source == staged.source, Pair.target == staged.target)
    fixed = {"corrected_by": "import", "status": "approved" if approve else "pending", "agreed": 0}
    with store.transaction() as db:
        connection = db.connection()
        connection.exec_driver_sql("BEGIN")  # So that a failure takes the temporary table with it.
        _STAGED.create(connection)
        while batch := list(islice(rows, _BATCH)):
            connection.execute(insert(_STAGED).prefix_with("OR IGNORE"), batch)
        approved = 0
        if approve:
            waiting = update(Pair).where(Pair.status == "pending", exists().where(*same))
            approved = connection.execute(waiting.values(status="approved")).rowcount
        values = {**fixed, "created_at": time.time()}
        new = select(*(staged[name] for name in _FIELDS), *map(literal, values.values())).where(~exists().where(*same))
        added = connection.execute(insert(Pair).from_select([*_FIELDS, *values], new.order_by(staged.id))).rowcount
        _STAGED.drop(connection)
    return added, approved


def _row(record: Record, file_name: str) -> dict[str, Any]:
    document = f"{file_name}#{record.document}" if record.document else file_name
    row = {name: getattr(record, name) for name in ("source", "target", "language", "unsettled")}
    return row | {"document": document, "edit_key": edit_key(record.language, record.source, record.target)}


def record_of(pair: Pair, *, with_decisions: bool = False) -> Record:
    """It has the day but not the time, which could be matched with a message."""
    date = date_of(pair.created_at)
    details: dict[str, Any] = {"corrected_by": pair.by, "status": pair.status, "date": date, "model": pair.model}
    if with_decisions:
        names = ("start", "end", "replacement", "shown", "rank")
        details["decisions"] = [{name: getattr(decision, name) for name in names} for decision in pair.decisions]
    return Record(pair.source, pair.target, pair.language, pair.unsettled, details=details)


def date_of(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()
