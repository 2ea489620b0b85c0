"""What the server asks of the computer that it runs on."""

import time
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from wakepy import modecount

from numberplay.cli.awake import FORGOTTEN_S, SleepBlocker
from numberplay.engine.refusals import Refused
from numberplay.live.clock import SystemClock
from numberplay.storage.sqlite.file import open_database
from numberplay.storage.sqlite.folders import hazard_of
from numberplay.web.limits.limiter import Limiter
from numberplay.web.limits.settings import Limits
from tests.support.command import serving


def test_commits_reach_the_drive_on_macos_too(tmp_path):
    with closing(open_database(tmp_path / "games")) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_synced_folder_is_warned_of_at_the_start(tmp_path):
    database = tmp_path / "Dropbox" / "maths" / "games.db"
    with serving("serve", "--no-open", "--database", database) as server:
        server.process.terminate()
        assert "is in a synced folder" in server.process.communicate(timeout=20)[1]


@pytest.mark.parametrize(
    ("folder", "hazard"),
    [
        ("OneDrive - Hillside School/Documents", "a synced folder"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "a synced folder"),
        ("Library/CloudStorage/Box-Box", "a synced folder"),
        ("marked/maths", "a synced folder"),
        ("share/maths", "a network folder"),
        ("share/own disk", None),
        ("shared", None),
        ("notes on dropbox", None),
    ],
)
def test_unsafe_folders_are_known(tmp_path, monkeypatch, folder, hazard):
    (tmp_path / "marked" / ".stfolder").mkdir(parents=True)
    kinds = {"share": "smbfs", "share/own disk": "ext4"}
    mounts = [SimpleNamespace(mountpoint=tmp_path / at, fstype=kinds[at], opts="") for at in kinds]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    assert hazard_of(tmp_path / folder / "games.db") == hazard


def test_it_stays_awake_only_while_people_are_connected_and_play(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    limiter = Limiter()

    def awake_at(now_s):
        blocker.look(now_s)
        return modecount() == 1

    with SleepBlocker(limiter) as blocker:
        assert not awake_at(0)
        limiter.sockets.take("a tablet")
        assert [awake_at(each) for each in (2, FORGOTTEN_S - 1, FORGOTTEN_S)] == [True, True, False]
        limiter.counters.answered(0)
        assert awake_at(FORGOTTEN_S + 2)
        limiter.sockets.give_back("a tablet")
        assert not awake_at(FORGOTTEN_S + 4)


@pytest.mark.parametrize("by_s", [-3000, 40 * 86_400])
def test_setting_the_clock_is_noticed_and_touches_no_allowance(monkeypatch, by_s):
    clock, limiter, real_ns = SystemClock(), Limiter(Limits(new_rooms_per_hour=10)), time.time_ns
    caller = SimpleNamespace(remote="127.0.0.1")
    limiter.admit_opening(caller)
    monkeypatch.setattr(time, "time_ns", lambda: real_ns() + by_s * 10**9)
    assert clock.set_by_ms() == pytest.approx(by_s * 1000, abs=1000)
    for _ in range(9):
        limiter.admit_opening(caller)
    with pytest.raises(Refused):
        limiter.admit_opening(caller)
