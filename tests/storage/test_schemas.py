"""Which schemas are opened, and that only a writer migrates one."""

import sqlite3
from contextlib import closing

import pytest

from numberplay.cli.databases import database_place, open_store
from numberplay.storage.sqlite.file import open_database
from tests.saved.releases import RELEASES, postgres_copy, sqlite_copy
from tests.support.command import failure, run


def schema_in_header(path):
    return int.from_bytes(path.read_bytes()[60:64])


def test_a_released_file_is_migrated_by_a_writer_alone(tmp_path):
    released, restored = sqlite_copy(RELEASES[0], tmp_path), tmp_path / "restored"
    before = released.read_bytes()
    for command in (
        ["class", "list", "--database", released],
        ["backup", tmp_path / "copy", "--database", released],
        ["restore", released, "--database", restored],
    ):
        assert run(*command).returncode == 0
    assert released.read_bytes() == before
    assert [schema_in_header(each) for each in (released, restored)] == [2, 2]
    open_database(restored).close()
    assert schema_in_header(restored) == 5


def test_a_released_postgresql_database_is_migrated_by_a_writer_alone(postgres):
    url = postgres_copy(RELEASES[0], postgres)
    with postgres.connect(url) as db:
        steps = "SELECT version FROM numberplay_schema ORDER BY 1"
        assert run("class", "list", "--database", url).returncode == 0
        assert db.execute(steps).fetchall() == [(1,)]
        open_store(database_place(url)).close()
        assert db.execute(steps).fetchall() == [(1,), (2,), (3,), (4,)]


@pytest.mark.parametrize(
    "command",
    [
        "serve --no-open --host 127.0.0.1 --port 0 --database early",
        "class list --database early",
        "restore early --database new",
    ],
)
def test_a_file_from_before_the_first_release_is_refused_and_left_alone(tmp_path, command):
    open_database(early := tmp_path / "early").close()
    with closing(sqlite3.connect(early)) as db:
        db.executescript("DROP TABLE upkeep; PRAGMA user_version = 1")
    before = early.read_bytes()
    assert "before the first release" in failure(*command.split(), cwd=tmp_path)
    assert (list(tmp_path.iterdir()), early.read_bytes()) == ([early], before)
