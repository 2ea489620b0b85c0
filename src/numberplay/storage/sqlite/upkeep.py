"""What is done to the SQLite file besides saving moves: probing, deleting and wiping."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from numberplay.storage.sqlite.file import CHECK_TABLES, LOCK_WAIT_MS
from numberplay.storage.sqlite.schema import transaction

SOME_KEYS = (
    "SELECT key FROM snapshots WHERE key > ? AND key < ? || char(0x10ffff) ORDER BY key LIMIT 200"
)
"""Expiry takes a few at a time, so that moves get in between."""
PROBE_BYTES = 32_768
"""More than a move, so that a disk with room for the probe has room for play."""
LARGEST_REWRITE = 32 << 20
"""In bytes. Of a larger file only the snapshots are rewritten: events hold no names."""

_OWE = "INSERT OR REPLACE INTO upkeep VALUES ('wipe', ?)"


@contextmanager
def lock_wait(db: sqlite3.Connection, wait_ms: int) -> Iterator[None]:
    db.execute(f"PRAGMA busy_timeout = {wait_ms}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")


def try_lock(db: sqlite3.Connection) -> None:
    with transaction(db):
        db.execute(CHECK_TABLES).fetchall()


def probe(db: sqlite3.Connection) -> None:
    try_lock(db)
    db.execute("INSERT OR REPLACE INTO upkeep VALUES ('probe', randomblob(?))", [PROBE_BYTES])


def erase(db: sqlite3.Connection, keys: Sequence[str]) -> None:
    with transaction(db):
        _delete(db, keys)


def refresh(db: sqlite3.Connection, keys: Sequence[str], now_s: int) -> None:
    with transaction(db):
        db.executemany("UPDATE snapshots SET saved_s = ? WHERE key = ?", [(now_s, k) for k in keys])


def expire(db: sqlite3.Connection, keys: Sequence[str], now_s: int, idle_s: int) -> list[str]:
    among, span = "key BETWEEN ? AND ?", (keys[0], keys[-1])
    with transaction(db):
        early = f"UPDATE snapshots SET saved_s = ? WHERE {among} AND saved_s > ?"
        db.execute(early, (now_s, *span, now_s))
        idle = f"SELECT key FROM snapshots WHERE {among} AND saved_s < ?"
        if old := [key for (key,) in db.execute(idle, (*span, now_s - idle_s))]:
            _delete(db, old)
    return old


def _delete(db: sqlite3.Connection, keys: Sequence[str]) -> None:
    for table in ("snapshots", "events"):
        db.executemany(f"DELETE FROM {table} WHERE key = ?", [(key,) for key in keys])
    owe(db)


def owe(db: sqlite3.Connection) -> None:
    db.execute(_OWE, ["file"])


def owed(db: sqlite3.Connection) -> str | None:
    """What is still to be wiped: the "file" and then its "log". It is noted, to outlast a crash."""
    row = db.execute("SELECT value FROM upkeep WHERE name = 'wipe'").fetchone()
    return row[0] if row else None


def wipe(db: sqlite3.Connection) -> bool:
    """Whether it is complete. It cannot be while a reader still needs the old pages."""
    if owed(db) == "file":
        _rewrite(db)
        db.execute(_OWE, ["log"])
    if not empty_log(db):
        return False
    db.execute("DELETE FROM upkeep WHERE name = 'wipe' AND value = 'log'")
    return not owed(db)


def empty_log(db: sqlite3.Connection) -> bool:
    """It holds every recent version of a snapshot, whole."""
    with lock_wait(db, 0):
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def size_of(db: sqlite3.Connection) -> int:
    [(size,)] = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(size)


def shut(db: sqlite3.Connection) -> None:
    """The last one out leaves a file like a backup: safe to copy, and to read as it lies."""
    with lock_wait(db, 0):
        db.execute("PRAGMA journal_mode = DELETE")


def _rewrite(db: sqlite3.Connection) -> None:
    """secure_delete is not enough: rows that moved between pages leave copies behind."""
    if size_of(db) <= LARGEST_REWRITE:
        db.execute("VACUUM")
        return
    with transaction(db):
        db.execute("CREATE TEMP TABLE kept AS SELECT * FROM snapshots")
        db.execute("DELETE FROM snapshots")
        db.execute("INSERT INTO snapshots SELECT * FROM kept")
        db.execute("DROP TABLE kept")
