import asyncio
import os
import re
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from numberplay.storage import wiping
from numberplay.storage.sqlite import upkeep
from numberplay.storage.sqlite.file import open_database
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.storage.store import Saved, StoreError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.sqlite3"


@pytest.fixture
def store(path):
    with closing(SqliteStore(path)) as opened:
        yield opened


def pupils_in(folder):
    """Found in the bytes of the files. Windows will not let the shared memory be read."""
    files = [each for each in folder.iterdir() if not each.name.endswith("-shm")]
    return {int(n) for each in files for n in re.findall(rb"<(\d+)>", each.read_bytes())}


def test_a_failed_event_takes_its_snapshot_with_it(store, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("DROP TABLE events")
    with pytest.raises(StoreError, match="events"):
        asyncio.run(store.save("a", Saved(1, b"{}"), [b"1"]))
    assert asyncio.run(store.load("a")) is None


def test_every_commit_is_synced_to_disk(path):
    with closing(open_database(path)) as db:
        modes = [
            db.execute(f"PRAGMA {name}").fetchone() for name in ("journal_mode", "synchronous")
        ]
    assert modes == [("wal",), (2,)]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_other_accounts_cannot_read_the_names(store, path):
    assert {each.stat().st_mode & 0o077 for each in path.parent.iterdir()} == {0}


@pytest.mark.parametrize("largest", [1 << 30, 0], ids=["a small file", "a large file"])
def test_what_is_erased_leaves_no_trace_in_the_files(store, path, monkeypatch, largest):
    """Rows that grow and shrink move between pages, and leave copies that deleting misses."""
    monkeypatch.setattr(upkeep, "LARGEST_REWRITE", largest)
    random = Random(1)

    async def churn():
        for version in range(1, 7):
            bodies = {n: b"<%d>" % n * random.randrange(5, 150) for n in range(1000)}
            order = random.sample(range(1000), 1000)
            await asyncio.gather(
                *(store.save(f"{n}", Saved(version, bodies[n]), []) for n in order)
            )
        await store.save("1", Saved(7, b"renamed"), [])
        await store.erase([f"{n}" for n in range(0, 1000, 2)])

    asyncio.run(churn())
    assert pupils_in(path.parent) == set(range(3, 1000, 2))


def test_a_wipe_that_a_reader_holds_up_follows_when_it_ends_even_after_a_crash(
    store, path, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(wiping, "PATIENCE_S", 0.1)
    left = tmp_path / "left by a crash"

    async def erase_under_a_reader():
        await store.save("a", Saved(1, b"<1>"), [])
        with closing(sqlite3.connect(path, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM snapshots").fetchall()
            await store.erase(["a"])
            await store.save("b", Saved(1, b"<2>"), [])
            assert await store.load("a") is None
            shutil.copytree(path.parent, left, ignore=shutil.ignore_patterns("*-shm"))
        async with asyncio.timeout(10):
            while pupils_in(path.parent) != {2}:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    asyncio.run(erase_under_a_reader())
    assert "not wiped yet" in caplog.text
    assert pupils_in(left) == {1, 2}
    monkeypatch.undo()
    with closing(SqliteStore(left / path.name)) as restarted:
        asyncio.run(restarted.expire("room/", 1))
        assert pupils_in(left) == {2}


def test_a_move_in_a_room_of_usual_size_writes_one_page(store, path):
    async def play(versions):
        for version in versions:
            await store.save("a", Saved(version, b"%d" % (version % 10) * (6000 + version)), [])
        return path.with_name(f"{path.name}-wal").stat().st_size

    before, after = (asyncio.run(play(versions)) for versions in ([1], range(2, 12)))
    assert after - before == 10 * (8192 + 24)
