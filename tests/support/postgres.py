"""A real, throwaway PostgreSQL on a free loopback port."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

PASSWORD = "open-sesame"


def programs():
    """The folder with initdb and postgres, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[4])
    )
    found = Path(on_path).resolve() if on_path else debian[-1] if debian else None
    return found and found.parent


class Postgres:
    def __init__(self, parent_folder=None):
        self._parent_folder = parent_folder

    def __enter__(self):
        assert programs(), "The tests need PostgreSQL. scripts/test installs it."
        # PostgreSQL will not run as root, and nobody else may enter pytest's folders.
        self._account = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        self.folder = Path(tempfile.mkdtemp(prefix="numberplay-postgres-", dir=self._parent_folder))
        self.data, self._numbers, self.process = self.folder / "data", count(), None
        (self.folder / "password").write_text(PASSWORD)
        if self._account:
            shutil.chown(self.folder, "nobody")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        options = ["--no-sync", "--no-locale", "-E", "UTF8", "-U", "games", "-A", "password"]
        line = [programs() / "initdb", *options, "--pwfile", "password", self.data]
        subprocess.run(
            line, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._account
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder)

    def start(self):
        line = [programs() / "postgres", "-D", self.data, "-p", str(self.port), "-k", ""]
        line += ["-h", "127.0.0.1", "-c", "shared_buffers=16MB"]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(line, cwd=self.folder, stderr=log, **self._account)
        while True:
            try:
                return self.connect().close()
            except psycopg.OperationalError:
                assert self.process.poll() is None, (self.folder / "log").read_text()
                time.sleep(0.05)

    def stop(self, how=signal.SIGINT):
        """SIGINT is a clean shutdown. SIGQUIT is a crash, from which the next start recovers."""
        self.process.send_signal(how)
        self.process.wait(60)

    @contextmanager
    def stopped(self, how=signal.SIGINT):
        self.stop(how)
        try:
            yield
        finally:
            self.start()

    def url(self, database="postgres", port=None):
        return f"postgresql://games:{PASSWORD}@127.0.0.1:{port or self.port}/{database}"

    def connect(self, url=None):
        return psycopg.connect(url or self.url(), autocommit=True)

    def new_database(self):
        """Its URL."""
        name = f"games{next(self._numbers)}"
        with self.connect() as db:
            db.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


def tables_hold(postgres, url, text):
    """In the bytes of the database's own files."""
    with postgres.connect(url) as db:
        db.execute("CHECKPOINT")
        [(oid,)] = db.execute("SELECT oid FROM pg_database WHERE datname = current_database()")
    return any(text in each.read_bytes() for each in (postgres.data / f"base/{oid}").iterdir())
