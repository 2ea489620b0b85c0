"""The tables of the SQLite file, as the steps that lead to them. Released steps never change."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"nply")
OLDEST_VERSION = 2
"""The first step makes this schema, which is the first that was released."""

MIGRATIONS = (
    (
        # No index on saved_s, which every move would have to update for an hourly scan.
        "CREATE TABLE snapshots (key TEXT PRIMARY KEY, version INTEGER NOT NULL,"
        " body TEXT NOT NULL, saved_s INTEGER NOT NULL DEFAULT 0)",
        "CREATE TABLE events (id INTEGER PRIMARY KEY, key TEXT NOT NULL, body TEXT NOT NULL)",
        "CREATE INDEX events_by_key ON events (key)",
        "CREATE TABLE upkeep (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ),
    (),  # Keeps out the releases that cannot read rooms in snapshot format 2.
    (),  # Keeps out those that would save a room or a class again without its learners.
    (),  # Keeps out those that would take a family's grown-ups for children.
)
SCHEMA_VERSION = OLDEST_VERSION + len(MIGRATIONS) - 1


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection) -> None:
    """All the missing steps, or none of them."""
    steps = dict(enumerate(MIGRATIONS, OLDEST_VERSION))
    if version_of(db) >= max(steps):
        return
    with transaction(db):
        for version, statements in steps.items():
            # Asked again under the lock, as another process may have got here first.
            if version_of(db) < version:
                for statement in (*statements, f"PRAGMA user_version = {version}"):
                    db.execute(statement)


def transaction(db: sqlite3.Connection) -> sqlite3.Connection:
    """For a `with`, which commits it or rolls it back."""
    db.execute("BEGIN IMMEDIATE")
    return db
