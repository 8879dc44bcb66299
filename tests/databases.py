"""A real PostgreSQL in a temporary folder, and fixtures that run a test on it."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from bot.settings import Settings

VARIABLE = "HONGBI_DATABASE_URL"
PASSWORD = "hunter2-sesame"
_connections = {}


def programs():
    """Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")][0]
    return found and Path(found).resolve().parent


class Postgres:
    """It listens only on a socket in its folder. ``url`` is for an ordinary user who owns one database."""

    def __init__(self, *, durable=False):
        self.options = "" if durable else "-c fsync=off -c autovacuum=off"

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="hongbi-pg-"))
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--no-sync", "--username=admin", "--encoding=UTF8", "--no-locale")
        (self.folder / "data/pg_hba.conf").write_text("local all admin trust\nlocal all all scram-sha-256\n")
        self.start()
        self.administer(f"CREATE USER bot PASSWORD '{PASSWORD}'", database="postgres")
        self.administer("CREATE DATABASE bot OWNER bot", database="postgres")
        self.url = f"postgresql://bot:{PASSWORD}@/bot?host={self.folder}"
        return self

    def __exit__(self, *_):
        _disconnect()
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-c listen_addresses= -c unix_socket_directories={self.folder} {self.options}"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")

    @contextmanager
    def stopped(self):
        _disconnect()
        self._run("pg_ctl", "stop", "--mode=fast")
        try:
            yield
        finally:
            self.start()

    def administer(self, statement, database="bot"):
        import psycopg

        with psycopg.connect(host=str(self.folder), user="admin", dbname=database, autocommit=True) as db:
            return _rows(db.execute(statement))

    def drop_connections(self):
        self.administer("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'hongbi'")

    def empty(self):
        self.drop_connections()
        for (name,) in self.administer("SELECT nspname FROM pg_namespace WHERE nspname ~ '^hongbi'"):
            self.administer(f"DROP SCHEMA {name} CASCADE")

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments, "--pgdata=data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)


def opened(folder):
    """The test's database: PostgreSQL if its fixture has set the variable."""
    from bot.store import open_store

    return open_store(folder, Settings().database_url)


def query(folder, sql, *values):
    if not (url := os.environ.get(VARIABLE)):
        with closing(sqlite3.connect(folder / "hongbi.db", timeout=10)) as db, db:
            return db.execute(sql, values).fetchall()
    if url not in _connections:
        import psycopg
        from psycopg.types.string import TextLoader

        _connections[url] = psycopg.connect(
            url, autocommit=True, options="-c search_path=hongbi", prepare_threshold=None
        )
        _connections[url].adapters.register_loader("json", TextLoader)
    return _rows(_connections[url].execute(sql.replace("?", "%s"), values or None))


def _rows(cursor):
    return cursor.fetchall() if cursor.description else []


def _disconnect():
    while _connections:
        _connections.popitem()[1].close()


@pytest.fixture(scope="session")
def _postgres_server():
    if not programs():
        pytest.skip("needs PostgreSQL")
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres(_postgres_server, monkeypatch):
    """The server, with an empty database that the settings name."""
    _postgres_server.empty()
    monkeypatch.setenv(VARIABLE, _postgres_server.url)
    return _postgres_server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test once on each database."""
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return Settings().database_url
