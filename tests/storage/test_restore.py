import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from numberplay.storage.sqlite.backup import back_up
from numberplay.storage.sqlite.file import open_database
from tests.storage.folders import files_in
from tests.support.command import failure, run, serving
from tests.support.device import Party
from tests.support.server import RunningServer


def holding(path, text):
    with closing(open_database(path)) as db:
        db.execute("INSERT INTO snapshots VALUES ('a', 1, ?, 0)", [text])
    return path


def held_in(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return " ".join(body for (body,) in db.execute("SELECT body FROM snapshots"))


@pytest.fixture
def database(tmp_path):
    return holding(tmp_path / "games.db", "today")


@pytest.fixture
def friday(tmp_path):
    return holding(tmp_path / "friday.db", "Friday")


def test_it_waits_for_the_server_and_then_restores_over_a_crash(tmp_path):
    database, friday = tmp_path / "games.db", tmp_path / "friday.db"
    serve = ["serve", "--no-open", "--database", database]
    with serving(*serve) as server, closing(Party(server)) as party:
        [host] = party.open("whotz", players=1, start=False)
        assert run("backup", friday, "--database", database).returncode == 0
        refusal = failure("restore", friday, "--database", database)
        assert f"already running at http://127.0.0.1:{server.port}/" in refusal
        host.do("Join", name="Monday", creature="fox")
    before = friday.read_bytes()
    assert Path(f"{database}-wal").stat().st_size
    done = run("restore", friday, "--database", database)
    kept = tmp_path / "games.before-restore-1.db"
    assert (done.stderr, str(kept) in done.stdout) == ("", True)
    assert set(tmp_path.iterdir()) == {database, friday, kept}
    assert (friday.read_bytes(), "Monday" in held_in(kept)) == (before, True)
    with RunningServer(database) as party.server, closing(party):
        assert len(party.device(token=host.token).view["players"]) == 1


def test_a_restore_can_be_undone_and_overwrites_nothing_that_it_kept(database, friday, tmp_path):
    kept = [tmp_path / f"games.before-restore-{number}.db" for number in (1, 2)]
    for source in (friday, kept[0]):
        assert run("restore", source, "--database", database).returncode == 0
    assert [held_in(each) for each in (database, *kept)] == ["today", "today", "Friday"]
    assert os.name == "nt" or {each.stat().st_mode & 0o077 for each in (database, *kept)} == {0}


def test_a_damaged_database_is_replaced_and_kept_byte_for_byte(database, friday, tmp_path):
    database.write_bytes(damaged := database.read_bytes()[:100] + b"\xff" * 9000)
    assert run("restore", friday, "--database", database).returncode == 0
    assert held_in(database) == "Friday"
    assert (tmp_path / "games.before-restore-1.db").read_bytes() == damaged


def test_a_new_computer_gets_its_folder(friday, tmp_path):
    assert run("restore", friday, "--database", new := tmp_path / "a" / "games").returncode == 0
    assert held_in(new) == "Friday"


@pytest.mark.skipif(os.name == "nt", reason="Links need privileges")
def test_a_link_still_leads_to_the_database(database, friday, tmp_path):
    (link := tmp_path / "link").symlink_to(database)
    assert run("restore", friday, "--database", link).returncode == 0
    assert (link.is_symlink(), held_in(database)) == (True, "Friday")


def test_it_refuses_while_another_program_has_the_database_open(database, friday, tmp_path):
    with closing(open_database(database)):
        assert "Another program" in failure("restore", friday, "--database", database)
    assert (held_in(database), set(tmp_path.iterdir())) == ("today", {database, friday})


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("missing", "games.db", "There is no database"),
        ("diary", "games.db", "not a numberplay database"),
        ("torn", "games.db", "malformed"),
        ("newer", "games.db", "newer numberplay"),
        ("games.db", "./games.db", "the database itself"),
        ("friday.db", "diary", "move it away"),
        ("friday.db", "postgresql://me:secret@127.0.0.1/games", "pg_restore"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(database, friday, tmp_path, source, target, cause):
    (tmp_path / "diary").write_text("Dear diary")
    (tmp_path / "torn").write_bytes(friday.read_bytes()[:-4096] + b"\xff" * 4096)
    with closing(open_database(tmp_path / "newer")) as db:
        db.execute("PRAGMA user_version = 99")
    before = files_in(tmp_path)
    line = failure("restore", source, "--database", target, cwd=tmp_path)
    assert (cause in line, "secret" in line) == (True, False), line
    assert files_in(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody write over an open file")
def test_a_backup_that_was_served_is_still_recognised_on_top_of_the_live_file(party, server):
    [host] = party.open("whotz", players=1, start=False)
    back_up(server.database, copy := server.database.with_name("copy"))
    with RunningServer(copy):
        host.do("Join", name="Monday", creature="fox")
    shutil.copy(copy, server.database)
    assert server.http.get("/health").status_code == 503
    server.restart()
    assert server.http.get("/health").status_code == 200
    assert len(party.room.players) == 1
