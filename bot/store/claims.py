"""Which replica works on which chat. A claim is a PostgreSQL session's lock, so it ends when its replica does."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from sqlalchemy import BigInteger, Connection, Select, bindparam, exists, func, literal_column, select, text
from sqlalchemy.orm import InstrumentedAttribute, Session

from bot.store.base import Store
from bot.store.tables import Incoming, Outgoing

Row = TypeVar("Row", Incoming, Outgoing)

SILENCE = 30
"""Seconds after which the server takes the claims of a replica that hangs. One that is killed loses them at once."""
_POLLING = 2
"""Keys end in two bits: those of a table's ``number``, or these."""
_KEY, _LANE = bindparam("key", type_=BigInteger), bindparam("lane", type_=BigInteger)
_TAKE, _GIVE_UP = select(func.pg_try_advisory_lock(_KEY)), select(func.pg_advisory_unlock(_KEY))
_CLAIMED = (
    select(literal_column("classid::bigint << 32 | objid::bigint", BigInteger))
    .select_from(text("pg_locks JOIN pg_database ON database = pg_database.oid"))
    .where(text("locktype = 'advisory' AND objsubid = 1 AND datname = current_database()"))
)


@dataclass(frozen=True, eq=False)
class Laned(Generic[Row]):
    """A table whose rows wait, each in a lane, until they are deleted or leave it."""

    table: type[Row]
    lane: InstrumentedAttribute[Any]
    number: int

    def key(self, lane: Any) -> Any:
        return lane * 4 + self.number

    @cached_property
    def waiting(self) -> Select[Row]:
        return select(self.table).where(self.lane.is_not(None)).order_by(self.table.id)

    @cached_property
    def first(self) -> Select[Row]:
        return self.waiting.where(self.lane == _LANE).limit(1)

    @cached_property
    def take(self) -> Select[Any]:
        return _TAKE.where(exists().where(self.lane == _LANE))


INBOX, OUTBOX = Laned(Incoming, Incoming.lane, 0), Laned(Outgoing, Outgoing.chat_id, 1)


class Claims:
    """One connection, for one thread. After any failure it holds nothing, and the next call connects again."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._connection: Connection | None = None
        self._held: set[int] = set()

    def first(self, laned: Laned[Row], lane: int) -> Row | None:
        """The lane's next row, under this replica's claim. None if it is empty, or if another replica has it.

        It looks again after letting go, for a row whose writer found the lane taken.
        """
        values = {"key": (key := laned.key(lane)), "lane": lane}
        with self._connected() as connection:
            while key in self._held or connection.scalar(laned.take, values):
                self._held.add(key)
                with Session(connection) as db:
                    if row := db.scalar(laned.first, values):
                        return row
                connection.execute(_GIVE_UP, values)
                self._held.remove(key)
        return None

    def unclaimed(self, laned: Laned[Row], limit: int) -> list[int]:
        """The lanes with work that nobody has, longest waiting first."""
        free = select(laned.lane).where(laned.lane.is_not(None), laned.key(laned.lane).not_in(_CLAIMED))
        with self._connected() as connection:
            return list(connection.scalars(free.group_by(laned.lane).order_by(func.min(laned.table.id)).limit(limit)))

    def may_poll(self) -> bool:
        """True for one replica only, for as long as its connection lasts."""
        with self._connected() as connection:
            if _POLLING in self._held:
                connection.execute(select(1))
            elif connection.scalar(_TAKE, {"key": _POLLING}):
                self._held.add(_POLLING)
        return _POLLING in self._held

    def close(self) -> None:
        connection, self._connection = self._connection, None
        self._held.clear()
        if connection:
            connection.invalidate()  # Back in the pool, it would keep its locks.
            connection.close()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            with self._store.explained():
                if self._connection is None:
                    self._connection = self._store.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
                    self._connection.execute(text(f"SET idle_session_timeout = '{SILENCE}s'"))
                yield self._connection
        except BaseException:
            self.close()
            raise
