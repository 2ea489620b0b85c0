"""Opening the SQLite file, without ever harming a file that is not ours."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from numberplay.storage.sqlite.schema import (
    APPLICATION_ID,
    OLDEST_VERSION,
    SCHEMA_VERSION,
    migrate,
    version_of,
)
from numberplay.storage.store import OutcomeUnknown, StoreError

LOCK_WAIT_MS = 1000
HEADER_BYTES = 100
CHECK_TABLES = "SELECT 1 FROM snapshots, events LIMIT 1"
FAILURES = (StoreError, sqlite3.Error, OSError, UnicodeError)
_PAGE_BYTES = 8192
"""Of a new file. A room fits in one page, so most moves write only one."""
_CHECKPOINT_BYTES = 48 << 20
"""A checkpoint rewrites every busy room while moves wait. Made more often, it sets the p99."""
_LOG_KEPT_BYTES = 64 << 20
"""The log grows for as long as a backup reads, and is cut back to this afterwards."""
_CAUSES = {
    sqlite3.SQLITE_FULL: "The database's disk is full.",
    sqlite3.SQLITE_BUSY: "Another program has locked the database.",
}


def open_database(path: Path) -> sqlite3.Connection:
    """A durable connection, with the file and its folder made if need be."""
    with explaining(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size:
            check_header(path)
        else:
            _create(path)
        for needed in (path, path.parent):
            if not os.access(needed, os.W_OK):
                raise StoreError(f"Cannot keep games in {path}: {needed} is not writable.")
        return connect(path)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (
            "part of its path is a file" if isinstance(error, FileExistsError) else error.strerror
        )
        raise StoreError(f"Cannot keep games in {path}: {cause}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot use the database {path}: {error}.") from error


def explained(error: Exception) -> StoreError:
    """Without the file's path, as /health shows this to anybody."""
    if isinstance(error, StoreError):
        return error
    code = getattr(error, "sqlite_errorcode", 0)
    cause = f"The database failed: {getattr(error, 'strerror', error)}."
    kind = OutcomeUnknown if code == sqlite3.SQLITE_IOERR_FSYNC else StoreError
    return kind(_CAUSES.get(code & 0xFF, cause))


def _create(path: Path) -> None:
    # The file holds children's names, so other accounts on the computer may not read it.
    path.touch(mode=0o600)
    # Before WAL is switched on, so that our mark is in the main file from the start.
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        migrate(connection)


def keeps_a_log(header: bytes) -> bool:
    """True of a file that is open or was left by a crash. False of a backup or a closed one."""
    return header[18:20] == b"\2\2"


def our_header(path: Path) -> bytes:
    """By reading bytes: SQLite itself would recover another program's journal on opening."""
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != APPLICATION_ID.to_bytes(4):
        raise StoreError(f"{path} is not a numberplay database, and was left untouched.")
    _check_version(path, int.from_bytes(header[60:64]))
    return header


def check_header(path: Path) -> bytes:
    header = our_header(path)
    log = Path(f"{path.resolve()}-wal")
    if not keeps_a_log(header) and log.exists() and log.stat().st_size:
        # A backup was put in the place of a file that a crash left open. SQLite would mix the two.
        raise StoreError(
            f"{path} has a -wal file beside it from the database that was there before."
            " Delete that or move it away, and start again."
        )
    return header


def _check_version(path: Path, version: int) -> None:
    if version > SCHEMA_VERSION:
        raise StoreError(f"{path} was written by a newer numberplay. Upgrade to open it.")
    if version < OLDEST_VERSION:
        raise StoreError(
            f"{path} was written by a numberplay from before the first release, and cannot be"
            " opened. It was left untouched."
        )


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, isolation_level=None, check_same_thread=False, timeout=LOCK_WAIT_MS / 1000
    )
    try:
        _check_version(path, version_of(connection))
        connection.execute(CHECK_TABLES).fetchall()
        connection.execute("PRAGMA fullfsync = ON")  # Or macOS leaves it in the drive's cache.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        [(page_bytes,)] = connection.execute("PRAGMA page_size")
        connection.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_BYTES // page_bytes}")
        connection.execute(f"PRAGMA journal_size_limit = {_LOG_KEPT_BYTES}")
        migrate(connection)
        _note_path(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _note_path(db: sqlite3.Connection, path: Path) -> None:
    """In the main file, for whoever comes by a hard link and so cannot see the log."""
    name = os.fsencode(path.resolve())
    if not db.execute("SELECT 1 FROM upkeep WHERE name = 'path' AND value = ?", [name]).fetchall():
        db.execute("INSERT OR REPLACE INTO upkeep VALUES ('path', ?)", [name])
        db.execute("PRAGMA wal_checkpoint")
