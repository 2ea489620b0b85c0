"""The tables in PostgreSQL, as the steps that lead to them. Released steps never change."""

from numberplay.storage.postgres.session import Connection
from numberplay.storage.store import StoreError

MIGRATIONS = (
    # Spare room in each page, and no index but the key, let a move be an update in place.
    # Statistics would keep samples of the bodies, and so of names that were since erased.
    """
    CREATE TABLE numberplay_snapshots (
        key text COLLATE "C" PRIMARY KEY,
        version bigint NOT NULL,
        saved_s bigint NOT NULL,
        body bytea NOT NULL
    ) WITH (fillfactor = 50);
    CREATE TABLE numberplay_events (
        key text COLLATE "C",
        id bigint GENERATED ALWAYS AS IDENTITY,
        body bytea NOT NULL,
        PRIMARY KEY (key, id)
    );
    CREATE TABLE numberplay_nodes (name text PRIMARY KEY, beat timestamptz NOT NULL);
    ALTER TABLE numberplay_snapshots ALTER body SET STATISTICS 0;
    ALTER TABLE numberplay_events ALTER body SET STATISTICS 0;
    """,
    "-- Keeps out the releases that cannot read rooms in snapshot format 2.",
    "-- Keeps out those that would save a room or a class again without its learners.",
    "-- Keeps out those that would take a family's grown-ups for children.",
)
_LOCK = int.from_bytes(b"nply")


def migrate(db: Connection) -> None:
    """All the missing steps or none, even if several nodes start at once."""
    if version_of(db) == len(MIGRATIONS):
        return
    with db.transaction():
        db.execute("SET LOCAL lock_timeout = '30s'")
        db.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        db.execute("CREATE TABLE IF NOT EXISTS numberplay_schema (version integer PRIMARY KEY)")
        for number in range(version_of(db), len(MIGRATIONS)):
            db.execute(MIGRATIONS[number])
            db.execute("INSERT INTO numberplay_schema VALUES (%s)", [number + 1])


def version_of(db: Connection) -> int:
    if not db.execute("SELECT to_regclass('numberplay_schema')").fetchall()[0][0]:
        return 0
    version: int = db.execute("SELECT count(*) FROM numberplay_schema").fetchall()[0][0]
    if version > len(MIGRATIONS):
        raise StoreError("It was written by a newer numberplay. Upgrade to open it.")
    return version
