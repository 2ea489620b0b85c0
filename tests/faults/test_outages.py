"""The store fails under a game: the move is refused, /health says why, and play resumes."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from numberplay.storage.sqlite.backup import back_up
from tests.support.command import NUMBERPLAY, serving
from tests.support.device import Party

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
REPLACED = "The database file was replaced. Restart the server to use the one that is there now."
posix = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody take an open file away")


def trouble(server):
    answer = server.http.get("/health")
    assert (answer.status_code == 200) == (answer.json()["status"] == "ok")
    return answer.json().get("cause")


def names(device):
    return [player["name"] for player in device.view["players"]]


def join(device, name):
    refusal = device.ask("Join", name=name, creature="fox")
    return refusal and refusal["reason"]


@contextmanager
def on_a_small_disk(folder):
    """A server on a 2 MB file system of its own. Yields it, and where that is seen from here."""
    mount = ["sh", "-c", 'mount -t tmpfs -o size=2m small "$0" && exec "$@"', str(folder)]
    command = [*OWN_MOUNTS, *mount]
    if not shutil.which("unshare") or subprocess.run([*command, "true"]).returncode:
        pytest.skip("This system does not let a process have mounts of its own")
    arguments = ["serve", "--no-open", "--database", folder / "games.sqlite3"]
    with serving(*arguments, command=[*command, *NUMBERPLAY]) as server:
        yield server, Path(f"/proc/{server.process.pid}/root{folder}")


def test_a_full_disk(tmp_path):
    with on_a_small_disk(tmp_path) as (server, disk), closing(Party(server)) as party:
        host, guest = party.open("numerus-practice", start=False)
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            (disk / "film").write_bytes(bytes(3 << 20))
        assert join(host, "Mia") == "not_saved"
        assert trouble(server) == "The database's disk is full."
        opening = server.http.post("/api/rooms", json={"game": "whotz", "token": "a" * 32})
        assert (opening.status_code, opening.json()["reason"]) == (503, "not_saved")
        (disk / "film").unlink()
        assert trouble(server) is None
        assert join(host, "Sam") is None
        assert names(guest) == ["Player 0", "Player 1", "Sam"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux sets another process's limits")
def test_a_file_that_may_not_grow(tmp_path):
    import resource

    arguments = ["serve", "--no-open", "--database", tmp_path / "games.sqlite3"]
    with serving(*arguments) as server, closing(Party(server)) as party:
        host, guest = party.open("numerus-practice", start=False)
        size = (tmp_path / "games.sqlite3-wal").stat().st_size
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + 100, usual[1]))
        assert (join(host, "Mia"), trouble(server)) == (
            "not_saved",
            "The database failed: disk I/O error.",
        )
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert (join(host, "Sam"), trouble(server)) == (None, None)
        assert names(guest)[2:] == ["Sam"]


def test_a_locked_database_stops_the_clock_and_is_logged_once(party, server, caplog):
    host, _ = party.open("numerus-fast")
    server.advance(4)
    before = party.state
    with closing(sqlite3.connect(server.database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert trouble(server) == "Another program has locked the database."
        assert host.ask("Pause")["reason"] == "not_saved"
        server.advance(20)
    server.advance(1)
    assert (party.state, host.view["match"]["hold"]["type"]) == (before, "Countdown")
    server.advance(8)
    assert len(party.state.table.cards) == len(before.table.cards) + 1
    assert trouble(server) is None
    assert [each.levelname for each in caplog.records if "storage" in each.name] == [
        "ERROR",
        "WARNING",
    ]


@posix
@pytest.mark.parametrize("what", ["the file", "its folder"])
def test_a_database_that_is_moved_away_and_back_loses_nothing(party, server, what):
    host, guest = party.open("numerus-practice", start=False)
    here = server.database if what == "the file" else server.database.parent
    away = here.rename(here.with_name(f"{here.name} away"))
    assert join(host, "Mia") == "not_saved"
    assert "is gone" in trouble(server)
    assert not server.database.exists()
    away.rename(here)
    assert (join(host, "Sam"), trouble(server)) == (None, None)
    assert (
        names(guest)
        == [each.name for each in party.room.players]
        == ["Player 0", "Player 1", "Sam"]
    )


@posix
@pytest.mark.parametrize("how", ["deleted", "replaced", "overwritten"])
def test_a_backup_put_in_the_place_of_the_database_is_played_on_only_after_a_restart(
    party, server, tmp_path, how
):
    host, _ = party.open("numerus-practice", start=False)
    back_up(server.database, copy := tmp_path / "copy")
    backup = copy.read_bytes()
    party.device("After the backup")
    if how == "deleted":
        server.database.unlink()
        assert (join(host, "Mia"), "is gone" in trouble(server)) == ("not_saved", True)
    (Path.replace if how == "replaced" else shutil.copy)(copy, server.database)
    for _ in range(2):
        assert (join(host, "Mia"), trouble(server)) == ("not_saved", REPLACED)
    assert server.database.read_bytes() == backup
    server.restart()
    assert (trouble(server), join(party.device(token=host.token), "Sam")) == (None, None)
    assert [each.name for each in party.room.players] == ["Player 0", "Player 1", "Sam"]
    with closing(sqlite3.connect(server.database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@posix
def test_a_database_that_is_moved_away_for_good_has_every_accepted_move(party, server, tmp_path):
    host, _ = party.open("numerus-practice", start=False)
    assert join(host, "Sam") is None
    away = server.database.rename(tmp_path / "away")
    assert join(host, "Mia") == "not_saved"
    server.database = away
    server.restart()
    assert [each.name for each in party.room.players] == ["Player 0", "Player 1", "Sam"]


@posix
@pytest.mark.parametrize("how", [Path.replace, shutil.copy])
def test_a_strange_file_in_the_place_of_the_database_is_not_harmed(party, server, tmp_path, how):
    host, _ = party.open("numerus-practice", start=False)
    (tmp_path / "diary").write_text("Dear diary")
    how(tmp_path / "diary", server.database)
    assert join(host, "Mia") == "not_saved"
    assert trouble(server) == REPLACED
    server.store.close()
    assert server.database.read_text() == "Dear diary"


@posix
def test_a_deleted_write_ahead_log_loses_nothing(party, server, tmp_path):
    host, _ = party.open("numerus-practice", start=False)
    Path(f"{server.database}-wal").unlink()
    assert join(host, "Sam") is None
    (left := tmp_path / "left by a crash").mkdir()
    for ending in ("", "-wal"):
        shutil.copy(f"{server.database}{ending}", left)
    with closing(sqlite3.connect(left / server.database.name)) as db:
        [(body,)] = db.execute("SELECT body FROM snapshots")
    assert "Player 1" in body
    assert "Sam" in body
