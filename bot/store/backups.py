"""Copies of the SQLite database: made, pruned, restored, and cleared of users who asked to be forgotten.

This is plain SQL, since a copy may have an older schema than the code's.
"""

import logging
import shutil
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from filelock import FileLock

from engine import HongbiError
from engine.files import atomically

log = logging.getLogger(__name__)

Reason = Literal["backup", "before-migration", "before-restore", "before-move", "damaged"]

FOLDER = "backups"
KEEP = 7
"""For each reason, so that one kind never pushes out another."""

_SIDE_FILES = ("-wal", "-shm", "-journal")
IN_FLIGHT = ("outbox", "inbox WHERE payload IS NOT NULL", "posts", "cards", "notices", "sign_ins", "paces")
"""Left out of a copy: it would outlive its promised time there, and a restore would send old replies again."""
ERASURE = (
    ("learners", "DELETE FROM learners WHERE id = :user"),
    ("members", "DELETE FROM members WHERE user_id = :user"),
    ("pairs", "UPDATE pairs SET helper_id = NULL WHERE helper_id = :user"),
    ("rulings", "UPDATE rulings SET reviewer = NULL, reviewer_id = NULL WHERE reviewer_id = :user"),
    ("rulings", "UPDATE rulings SET undone_by = NULL, undone_by_id = NULL WHERE undone_by_id = :user"),
)


def back_up(database: Path, reason: Reason = "backup") -> Path:
    """A consistent copy in the backups folder. Writers carry on meanwhile."""
    with _explained(f"Cannot back up {database}"), _folder(database.parent) as folder:
        return _add(database, folder, reason)


def back_up_to(database: Path, place: Path) -> Path:
    """A copy at ``place``, or in it if it is a folder. It is the operator's to look after."""
    with _explained(f"Cannot back up {database} to {place}"):
        path = place / _name("backup") if place.is_dir() else place
        if path.exists():
            raise HongbiError(f"{path} exists already; name a new file.")
        with atomically(path) as scratch:
            _copy(database, scratch)
    return path


def restore(database: Path, backup: Path, revisions: Collection[str]) -> Path | None:
    """Puts ``backup``, whose schema is one of ``revisions``, in the database's place. Returns where that went."""
    with _explained(f"Cannot restore {backup}"), _folder(database.parent) as folder:
        backup.stat()
        with _opened(backup, "ro") as db:
            if not _has(db, "alembic_version"):
                raise HongbiError(f"{backup} is not a backup of Hongbi's.")
            if not all(revision in revisions for (revision,) in db.execute("SELECT version_num FROM alembic_version")):
                raise HongbiError(f"A newer Hongbi wrote {backup}, so upgrade this one.")
        with atomically(database) as scratch:
            _copy(backup, scratch)
            replaced = _set_aside(database, folder) if database.exists() else None
            _remove(database, _SIDE_FILES)  # An old log would be replayed into the new file.
    return replaced


def retire(database: Path) -> Path:
    """Leaves only a backup of a database that has been moved to PostgreSQL."""
    with _explained(f"It was moved, but {database} must be taken away by hand"), _folder(database.parent) as folder:
        copy = _add(database, folder, "before-move")
        _remove(database)
    return copy


def erase(data_dir: Path, users: Sequence[int]) -> None:
    """Takes the users out of every copy in the backups folder. One that cannot be rewritten is removed."""
    if not users or not (data_dir / FOLDER).is_dir():
        return
    with _explained("Cannot erase a user from the backups"), _folder(data_dir) as folder:
        for path in folder.glob(_pattern("*")):
            try:
                with _opened(path, "rw") as db:
                    for table, statement in ERASURE:
                        if _has(db, table):
                            db.executemany(statement, [{"user": user} for user in users])
                    if db.total_changes:
                        db.execute("VACUUM")
            except sqlite3.Error as error:
                log.warning("Removing %s, since a user cannot be erased from it: %s.", path, error)
                _remove(path)


def _has(db: sqlite3.Connection, table: str) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone() is not None


def _add(database: Path, folder: Path, reason: Reason) -> Path:
    path = folder / _name(reason)
    with atomically(path) as scratch:
        _copy(database, scratch)
    _prune(path, reason)
    return path


def _copy(database: Path, path: Path) -> None:
    path.touch(mode=0o600)
    with _opened(database, "ro") as original, _opened(path, "rw") as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
        if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        for rows in IN_FLIGHT:
            if _has(copy, rows.split()[0]):
                copy.execute(f"DELETE FROM {rows}")
        copy.execute("VACUUM")


def _set_aside(database: Path, folder: Path) -> Path:
    try:
        with _opened(database, "rw") as db:
            db.execute("PRAGMA journal_mode=DELETE")  # SQLite refuses this while another program has it open.
        return _add(database, folder, "before-restore")
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
        if name.startswith("SQLITE_BUSY"):
            raise HongbiError(f"{database} is in use; stop the bot, and then restore.") from error
        if not name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            raise
    path = folder / _name("damaged")
    for suffix in ("", *_SIDE_FILES):
        with suppress(FileNotFoundError):
            shutil.move(f"{database}{suffix}", f"{path}{suffix}")
    _prune(path, "damaged")
    return path


def _name(reason: Reason) -> str:
    return f"hongbi-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.{reason}.db"


def _pattern(reason: str) -> str:
    return f"hongbi-*.{reason}.db"


def _prune(newest: Path, reason: Reason) -> None:
    others = sorted(set(newest.parent.glob(_pattern(reason))) - {newest}, reverse=True)
    for path in others[KEEP - 1 :]:
        _remove(path)


def _remove(path: Path, suffixes: Sequence[str] = ("", *_SIDE_FILES)) -> None:
    for suffix in suffixes:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


@contextmanager
def _folder(data_dir: Path) -> Iterator[Path]:
    """Locked, so that a copy begun before an erasure is finished before the erasure looks for copies."""
    folder = data_dir / FOLDER
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        for place in (folder, data_dir):
            for unfinished in place.glob(".hongbi*.db.*/"):
                shutil.rmtree(unfinished)
        yield folder


@contextmanager
def _opened(path: Path, mode: Literal["ro", "rw"]) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, isolation_level=None)) as db:
        db.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
        yield db


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise HongbiError(f"{failure}: {getattr(error, 'strerror', None) or error}.") from error
