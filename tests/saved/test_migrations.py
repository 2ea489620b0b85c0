import sqlite3
from contextlib import closing

import pytest

from numberplay.storage.sqlite import schema
from numberplay.storage.sqlite.file import open_database
from numberplay.storage.store import StoreError
from tests.saved.releases import RELEASES, sqlite_copy


@pytest.fixture(params=RELEASES, ids=lambda each: each.name)
def path(request, tmp_path):
    return sqlite_copy(request.param, tmp_path)


def rows(path, *queries):
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(query).fetchall() for query in queries]


def contents(path):
    return rows(path, "SELECT key, version, body FROM snapshots", "SELECT * FROM events")


def layout(path):
    columns = "SELECT t.name, c.* FROM sqlite_schema t, pragma_table_xinfo(t.name) c ORDER BY 1, 2"
    return rows(path, columns, "SELECT name FROM sqlite_schema ORDER BY 1", "PRAGMA user_version")


def test_a_migrated_file_is_laid_out_like_a_new_one_and_keeps_every_row(path, tmp_path):
    before = contents(path)
    for each in (path, tmp_path / "new"):
        open_database(each).close()
    assert (layout(path), contents(path)) == (layout(tmp_path / "new"), before)


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    before = layout(path), contents(path)
    steps = (*schema.MIGRATIONS, ("DELETE FROM events", "SELECT no_such_thing"))
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    monkeypatch.setattr(schema, "SCHEMA_VERSION", len(steps))
    with pytest.raises(StoreError, match="no_such_thing"):
        open_database(path)
    assert (layout(path), contents(path)) == before
