"""Reading the SQLite file, with or without a server on it, and changing no byte beside it."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from numberplay.storage.sql import Queries, SqlReader
from numberplay.storage.sqlite.file import (
    CHECK_TABLES,
    FAILURES,
    check_header,
    explained,
    keeps_a_log,
)
from numberplay.storage.store import Reader, StoreError

QUERIES = Queries(
    load="SELECT version, CAST(body AS BLOB) FROM snapshots WHERE key = ?",
    keys="SELECT key FROM snapshots WHERE key >= ? AND key < ? || char(0x10ffff) ORDER BY key",
    events="SELECT CAST(body AS BLOB) FROM events WHERE key = ? ORDER BY id LIMIT -1 OFFSET ?",
)


@contextmanager
def open_reader(path: Path) -> Iterator[Reader]:
    async def select(query: str, values: Sequence[object]) -> list[Any]:
        try:
            return db.execute(query, values).fetchall()
        except FAILURES as error:
            raise explained(error) from None

    with reading(path) as db:
        yield SqlReader(QUERIES, select)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Even with mode=ro, SQLite would make a -wal and a -shm file, or rewrite those of a crash."""
    with ExitStack() as stack:
        try:
            header, real = check_header(path), path.resolve()
            changed_ns = real.stat().st_mtime_ns
            if not keeps_a_log(header):
                how = "mode=ro"
            elif not Path(f"{real}-wal").exists():
                how = "immutable=1"
            elif Path(f"{real}-shm").exists():
                how = "mode=ro&readonly_shm=1"
            else:  # A log cannot be read without making its index, so that is done elsewhere.
                copy = Path(stack.enter_context(TemporaryDirectory())) / "copy"
                for ending in ("", "-wal"):
                    shutil.copyfile(f"{real}{ending}", f"{copy}{ending}")
                real, how = copy, "mode=ro"
        except FileNotFoundError as error:
            raise StoreError(f"There is no database at {path}.") from error
        except OSError as error:
            raise StoreError(f"Cannot read {path}: {error.strerror}.") from error
        try:
            db = stack.enter_context(closing(connect_with(real, how)))
            db.execute(CHECK_TABLES).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"Cannot read {path}: {error}.") from error
        yield db
        if how == "immutable=1" and real.stat().st_mtime_ns != changed_ns:  # It takes no lock.
            raise StoreError(f"{path} changed while it was being read. Try again.")


def connect_with(path: Path, query: str) -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows share goes in the path: file:////host/share.
    place = path.as_uri().removeprefix("file:")
    return sqlite3.connect(
        f"file:{'' if place.startswith('///') else '//'}{place}?{query}", uri=True
    )
