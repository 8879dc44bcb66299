"""The little that is said differently to SQLite and to PostgreSQL."""

import zlib
from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from typing import Any, TypeVar

from sqlalchemy import Connection, text
from sqlalchemy.dialects.sqlite import Insert

T = TypeVar("T")
Inserter = Callable[[Any], Insert]


def upserting(build: Callable[[Inserter], T]) -> Callable[[Connection], T]:
    """For a statement with ON CONFLICT, which both have, each from its own ``insert``. It is built once for each."""
    built = cache(lambda dialect: build(import_module(f"sqlalchemy.dialects.{dialect}").insert))
    return wraps(build)(lambda connection: built(connection.dialect.name))


def exclude_others(connection: Connection, job: str) -> None:
    """Waits until no other replica is at this job, and keeps them out until the transaction ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(0, :job)"), {"job": zlib.crc32(job.encode()) >> 1})
