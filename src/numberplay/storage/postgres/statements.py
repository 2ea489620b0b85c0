"""What is asked of PostgreSQL. Each is one statement, and so one transaction."""

from numberplay.storage.sql import Queries

READ_ONLY = "SET default_transaction_read_only = on"
QUERIES = Queries(
    load="SELECT version, body FROM numberplay_snapshots WHERE key = %s",
    keys="SELECT key FROM numberplay_snapshots WHERE starts_with(key, %s) AND key >= %s ORDER BY 1",
    events="SELECT body FROM numberplay_events WHERE key = %s ORDER BY id OFFSET %s",
)
VERSIONS = "SELECT key, version FROM numberplay_snapshots WHERE key = ANY(%s)"

# The usual move: alone, and with no event.
UPDATE = """
UPDATE numberplay_snapshots SET version = version + 1, body = %b, saved_s = %s
WHERE key = %s AND version = %s - 1 RETURNING key
"""

# Rows are locked in the order of their keys, so that two nodes' batches cannot deadlock.
# Then the logs are, until the commit. An event that got its id sooner and was committed later
# would otherwise turn up in the middle of a log, behind a reader who has counted its way past.
SAVE = """
WITH wanted AS (
    SELECT * FROM unnest(%(keys)b::text[], %(versions)b::bigint[], %(bodies)b::bytea[])
        AS wanted (key, version, body)
), locked AS MATERIALIZED (
    SELECT key FROM numberplay_snapshots WHERE key = ANY(%(keys)b::text[]) ORDER BY key FOR UPDATE
), updated AS (
    UPDATE numberplay_snapshots AS kept
    SET version = wanted.version, body = wanted.body, saved_s = %(now_s)s
    FROM wanted
    WHERE kept.key = ANY(ARRAY(SELECT key FROM locked))
        AND kept.key = wanted.key AND kept.version = wanted.version - 1
    RETURNING kept.key
), inserted AS (
    INSERT INTO numberplay_snapshots (key, version, saved_s, body)
    SELECT key, 1, %(now_s)s, body FROM wanted WHERE version = 1 ORDER BY key
    ON CONFLICT DO NOTHING
    RETURNING key
), written AS (
    TABLE updated UNION ALL TABLE inserted
), filed AS (
    SELECT * FROM unnest(%(sources)b::text[], %(logs)b::text[], %(events)b::bytea[])
        WITH ORDINALITY AS event (source, log, body, place)
    WHERE source = ANY(ARRAY(TABLE written))
), held AS (
    SELECT pg_advisory_xact_lock(hash)
    FROM (SELECT DISTINCT hashtextextended(log, 0) AS hash FROM filed ORDER BY hash) AS logs
), logged AS (
    INSERT INTO numberplay_events (key, body)
    SELECT log, body FROM filed WHERE (SELECT count(*) FROM held) > 0 ORDER BY place
)
TABLE written
"""

ERASE = """
WITH snapshots AS (
    DELETE FROM numberplay_snapshots WHERE key = ANY(ARRAY(
        SELECT key FROM numberplay_snapshots WHERE key = ANY(%(keys)s) ORDER BY key FOR UPDATE
    ))
)
DELETE FROM numberplay_events WHERE key = ANY(%(keys)s)
"""

REFRESH = """
UPDATE numberplay_snapshots SET saved_s = %(now_s)s WHERE key = ANY(ARRAY(
    SELECT key FROM numberplay_snapshots WHERE key = ANY(%(keys)s) OR saved_s > %(now_s)s
    FOR UPDATE SKIP LOCKED
))
"""

EXPIRE = """
WITH old AS (
    DELETE FROM numberplay_snapshots WHERE key = ANY(ARRAY(
        SELECT key FROM numberplay_snapshots WHERE starts_with(key, %s) AND saved_s < %s
        LIMIT 500 FOR UPDATE SKIP LOCKED
    ))
    RETURNING key
), events AS (
    DELETE FROM numberplay_events WHERE key IN (TABLE old)
)
TABLE old
"""

# It takes the locks that a move takes, and commits a write.
PROBE = """
WITH snapshots AS (DELETE FROM numberplay_snapshots WHERE false),
    events AS (DELETE FROM numberplay_events WHERE false)
UPDATE numberplay_schema SET version = version WHERE version = 1
"""

SIZE = "SELECT pg_total_relation_size(%s)"
# Rows that an older transaction can still see would be copied into the new files.
OLDER_READERS = """
SELECT count(*) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND backend_type IS DISTINCT FROM 'autovacuum worker' AND age(backend_xmin) >= age(%s::xid)
"""
NEW_TRANSACTION = "SELECT pg_current_xact_id()::xid::text"

BEAT = """
WITH own AS (
    INSERT INTO numberplay_nodes VALUES (%s, now()) ON CONFLICT (name) DO UPDATE SET beat = now()
)
SELECT extract(epoch FROM now())::float8
"""
ALIVE = "SELECT name FROM numberplay_nodes WHERE beat > now() - make_interval(secs => %s)"
RETIRE = "DELETE FROM numberplay_nodes WHERE name = %s OR beat < now() - interval '1 day'"
