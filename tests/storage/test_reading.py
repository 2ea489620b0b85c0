"""A command that reads changes no byte, makes no file and migrates nothing."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from numberplay.storage.sqlite.backup import back_up
from numberplay.storage.sqlite.reading import reading
from numberplay.storage.store import StoreError
from tests.storage.folders import files_in
from tests.support.command import failure, run


@pytest.fixture
def code(server):
    return server.http.post("/api/classes", json={"title": "Owls", "names": ["Mia"]}).json()["code"]


def a_backup(live, path):
    back_up(live, path)


def closed_in_wal_mode(live, path):
    back_up(live, path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")


def left_by_a_crash(live, path, endings=("", "-wal", "-shm")):
    for ending in endings:
        shutil.copy(f"{live}{ending}", f"{path}{ending}")


def copied_with_its_log_alone(live, path):
    left_by_a_crash(live, path, ("", "-wal"))


@pytest.mark.parametrize(
    "make", [a_backup, closed_in_wal_mode, left_by_a_crash, copied_with_its_log_alone]
)
def test_listing_and_backing_up_leave_the_folder_as_it_was(server, code, tmp_path, make):
    (folder := tmp_path / "50% ?#shelf").mkdir()
    make(server.database, database := folder / "friday.db")
    before = files_in(folder)
    assert code in run("class", "list", "--database", database).stdout
    assert run("backup", tmp_path / "copy", "--database", database).stderr == ""
    assert files_in(folder) == before
    assert code.encode() in (tmp_path / "copy").read_bytes()


def test_a_command_that_is_refused_has_only_read(server, code, tmp_path):
    (folder := tmp_path / "shelf").mkdir()
    back_up(server.database, database := folder / "friday.db")
    before = files_in(folder)
    assert "--yes" in failure("class", "delete", code, "--database", database)
    assert "no class" in failure("class", "new-key", "BCDGH3", "--database", database)
    assert files_in(folder) == before


def test_an_empty_file_is_not_made_a_database(tmp_path):
    (tmp_path / "empty").touch()
    assert "not a numberplay" in failure("class", "list", "--database", tmp_path / "empty")
    assert files_in(tmp_path) == {"empty": b""}


def test_an_older_database_is_not_migrated(server, code, tmp_path):
    back_up(server.database, older := tmp_path / "older")
    with closing(sqlite3.connect(older)) as db:
        db.executescript("PRAGMA user_version = 2")
    before = older.read_bytes()
    assert code in run("class", "list", "--database", older).stdout
    assert older.read_bytes() == before


def test_no_table_is_made_in_postgresql(postgres):
    url = postgres.new_database()
    assert "No numberplay server has used it" in failure("class", "list", "--database", url)
    with psycopg.connect(url) as db:
        assert db.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchall() == []


def test_a_file_that_changes_under_a_reader_without_locks_is_not_believed(server, tmp_path):
    closed_in_wal_mode(server.database, database := tmp_path / "friday.db")
    with (
        pytest.raises(StoreError, match="changed while"),
        reading(database),
        closing(sqlite3.connect(database, isolation_level=None)) as db,
    ):
        db.execute("INSERT INTO upkeep VALUES ('late', 1)")
