import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

from numberplay.storage.sqlite.file import open_database
from tests.support.command import failure, run, serving
from tests.support.device import Party
from tests.support.server import RunningServer


@pytest.fixture
def database(tmp_path):
    open_database(path := tmp_path / "games.sqlite3").close()
    return path


def test_a_backup_of_a_busy_server_is_restored_and_played_on(party, server, tmp_path):
    host, _ = party.open("numerus-practice")
    party.brew_in_practice(host)
    state, copy = party.state, tmp_path / "Алёна's ?copy.sqlite3"
    with closing(Party(server)) as busy, ThreadPoolExecutor() as beside:
        player, _ = busy.open("numerus-practice")
        backup = beside.submit(run, "backup", copy, "--database", server.database)
        while not backup.done():
            player.do("Pause")
            wait([backup], timeout=0.02)
    assert (backup.result().returncode, backup.result().stderr) == (0, "")
    assert os.name == "nt" or copy.stat().st_mode & 0o077 == 0

    with RunningServer(copy.rename(tmp_path / "restored.sqlite3")) as restored, closing(party):
        party.server = restored
        assert party.state == state
        assert len(restored.run(restored.store.events(f"room/{party.code}"))) == 1
        seated = [party.device(token=each.token) for each in party.devices[:2]]
        restored.advance(3)
        party.brew_in_practice(seated[party.state.active])
        assert sum(len(each.potions) for each in party.state.table.players) == 2


def test_a_backup_is_not_mixed_with_the_log_of_a_crashed_server(database, tmp_path):
    serve = ["serve", "--no-open", "--database", database]
    with serving(*serve) as server, closing(Party(server)) as party:
        [host] = party.open("whotz", players=1, start=False)
        assert run("backup", tmp_path / "copy", "--database", database).returncode == 0
        host.do("Join", name="After the backup", creature="fox")
    shutil.copy(tmp_path / "copy", database)
    assert "-wal file" in failure(*serve, "--host", "127.0.0.1", "--port", "0")
    Path(f"{database}-wal").unlink()
    with serving(*serve) as party.server, closing(party):
        assert len(party.device(token=host.token).view["players"]) == 1


def test_an_earlier_copy_is_replaced_only_when_asked(database, tmp_path):
    (copy := tmp_path / "copy").write_text("Last week's")
    assert "--overwrite" in failure("backup", copy, "--database", database)
    assert copy.read_text() == "Last week's"
    assert run("backup", copy, "--overwrite", "--database", database).returncode == 0
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT count(*) FROM snapshots").fetchall() == [(0,)]


@pytest.mark.parametrize(
    ("target", "source", "cause"),
    [
        ("games.sqlite3", "games.sqlite3", "the database itself"),
        (".", "games.sqlite3", "is a folder"),
        ("nowhere/copy", "games.sqlite3", "Cannot write"),
        ("copy", "missing", "There is no database"),
        ("copy", "diary", "not a numberplay database"),
        ("copy", "torn", "malformed"),
        ("copy", "postgresql://me:secret@127.0.0.1/games", "pg_dump"),
    ],
)
def test_a_backup_that_fails_says_why_and_leaves_nothing(database, tmp_path, target, source, cause):
    (tmp_path / "diary").write_text("Dear diary")
    (tmp_path / "torn").write_bytes(database.read_bytes()[:5000])
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    line = failure("backup", target, "--overwrite", "--database", source, cwd=tmp_path)
    assert (cause in line, "secret" in line) == (True, False)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


def test_a_name_may_start_with_a_tilde_that_means_nobodys_home(database, tmp_path):
    database.rename(tmp_path / "~games.sqlite3")
    done = run("backup", "~friday.sqlite3", "--database", "~games.sqlite3", cwd=tmp_path)
    assert (done.stderr, (tmp_path / "~friday.sqlite3").exists()) == ("", True)


@pytest.mark.skipif(os.name == "nt", reason="Links need privileges")
def test_a_link_that_leads_to_itself_gives_one_line(tmp_path):
    (loop := tmp_path / "loop").symlink_to(loop)
    assert "Cannot read" in failure("backup", tmp_path / "copy", "--database", loop)
