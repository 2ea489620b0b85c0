"""The tables of the SQLite file, as the steps that lead to them. Released steps never change."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"nply")

MIGRATIONS = (
    (
        "CREATE TABLE snapshots"
        " (key TEXT PRIMARY KEY, version INTEGER NOT NULL, body TEXT NOT NULL)",
        "CREATE TABLE events (id INTEGER PRIMARY KEY, key TEXT NOT NULL, body TEXT NOT NULL)",
        "CREATE INDEX events_by_key ON events (key)",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ),
    (
        # No index, which every move would have to update for the sake of an hourly scan.
        "ALTER TABLE snapshots ADD COLUMN saved_s INTEGER NOT NULL DEFAULT 0",
        "UPDATE snapshots SET saved_s = strftime('%s', 'now')",
        "CREATE TABLE upkeep (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
    ),
)
SCHEMA_VERSION = len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection) -> None:
    """All the missing steps, or none of them."""
    if version_of(db) >= SCHEMA_VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another process may have got here first.
        for number in range(version_of(db), SCHEMA_VERSION):
            for statement in MIGRATIONS[number]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {number + 1}")
