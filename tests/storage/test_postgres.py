import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from numberplay.cli.databases import database_place, open_store
from numberplay.cli.output import Failure
from numberplay.storage import wiping
from numberplay.storage.postgres import schema
from numberplay.storage.postgres.heartbeat import Heartbeat
from numberplay.storage.store import Saved, StoreError
from tests.support.command import failure
from tests.support.postgres import PASSWORD, programs, tables_hold

run = asyncio.run


def opened(url):
    return closing(open_store(database_place(url)))


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def test_nodes_that_start_together_make_the_tables_once(url):
    with ThreadPoolExecutor(4) as nodes:
        for store in list(nodes.map(open_store, [database_place(url)] * 4)):
            with closing(store):
                run(store.check())


def test_a_migration_is_made_whole_or_not_at_all_and_older_code_refuses_it(postgres, url):
    with opened(url) as store:
        run(store.save("a", Saved(1, b"{}"), []))
    steps = (*schema.MIGRATIONS, "ALTER TABLE numberplay_snapshots ADD note text")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*steps, "SELECT 1 / 0"))
        with pytest.raises(StoreError, match="division by zero"):
            opened(url)
        patch.setattr(schema, "MIGRATIONS", steps)
        with opened(url) as store:
            assert run(store.load("a")) == Saved(1, b"{}")
    with pytest.raises(StoreError, match="newer numberplay"):
        opened(url)


def test_commits_are_synced_even_where_the_database_says_not_to(postgres, url):
    with postgres.connect(url) as db:
        db.execute(f"ALTER DATABASE {db.info.dbname} SET synchronous_commit = off")
    with opened(url) as store:
        shown = store._writes.run(lambda db: db.execute("SHOW synchronous_commit").fetchall())
        assert run(shown) == [("on",)]


def test_the_poll_makes_up_for_a_lost_notice(url, monkeypatch):
    monkeypatch.setattr(Heartbeat, "notify", lambda *_, **__: None)

    async def listen(store, other):
        rung = asyncio.Event()
        store.follow("a", rung.set)
        await store.save("a", Saved(1, b"{}"), [])
        await other.save("a", Saved(2, b"[]"), [])
        await asyncio.wait_for(rung.wait(), 10)

    with opened(url) as store, opened(url) as other:
        run(listen(store, other))


def test_a_notice_needs_no_poll(url, monkeypatch):
    monkeypatch.setattr("numberplay.storage.postgres.heartbeat.BEAT_S", 3)

    async def listen(store, other):
        rung = asyncio.Event()
        store.follow("a", rung.set)
        for version in range(1, 20):  # Polls would take a minute.
            await other.save("a", Saved(version, b"[]"), [])
            await rung.wait()
            rung.clear()

    with opened(url) as store, opened(url) as other:
        run(asyncio.wait_for(listen(store, other), 20))


def test_what_is_erased_leaves_the_tables_files_once_no_reader_needs_it(postgres, url, monkeypatch):
    monkeypatch.setattr(wiping, "PATIENCE_S", 0.1)

    async def erase_under_a_reader(store):
        await store.save("a", Saved(1, b"Rumpelstiltskin"), [b"Rumpelstiltskin"])
        await store.save("b", Saved(1, b"Goldilocks"), [])
        with postgres.connect(url) as reader:
            reader.execute("ANALYZE")
            reader.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1")
            await store.erase(["a"])
            await store.save("b", Saved(2, b"Goldilocks"), [])
            assert tables_hold(postgres, url, b"Rumpelstiltskin")
        monkeypatch.setattr(wiping, "PATIENCE_S", 30)
        await store._wiping._task

    with opened(url) as store:
        run(erase_under_a_reader(store))
    assert tables_hold(postgres, url, b"Goldilocks")
    assert not tables_hold(postgres, url, b"Rumpelstiltskin")


def test_a_locked_table_is_a_refusal_and_shows_in_the_health_check(postgres, url):
    with opened(url) as store:
        with postgres.connect(url) as other:
            other.execute("BEGIN; LOCK numberplay_snapshots IN SHARE MODE")
            for attempt in (store.save("a", Saved(1, b"{}"), []), store.check()):
                with pytest.raises(StoreError, match="locked"):
                    run(attempt)
        run(store.check())
        assert run(store.load("a")) is None


def test_a_dump_of_a_running_database_is_restored(postgres, url, tmp_path):
    empty = postgres.new_database()
    with opened(url) as store:
        run(store.save("a", Saved(1, b"{}"), [b"1"]))
        dump = [programs() / "pg_dump", "--format=custom", f"--file={tmp_path}/dump", url]
        subprocess.run(dump, check=True)
    subprocess.run([programs() / "pg_restore", f"--dbname={empty}", tmp_path / "dump"], check=True)
    with opened(empty) as store:
        run(store.save("a", Saved(2, b"[]"), [b"2"]))
        assert run(store.events("a")) == [b"1", b"2"]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("postgresql://games:hunter2@{here}/postgres", "password authentication failed"),
        ("postgres://games@{here}/postgres?password=hunter2", "password authentication failed"),
        ("postgresql://games:{right}@{here}/nothing", '"nothing" does not exist'),
        ("postgresql://games:hunter2%zz@{here}/postgres", "percent-encoded"),
        ("postgresql://games:a@hunter2@{here}/postgres", "percent-encoded"),
        ("postgresql://games:1/hunter2@{here}/postgres", "percent-encoded"),
        ("postgresql://games:hunter2", "percent-encoded"),
        ("postgresql://{here}/postgres?password=a&hunter2", "percent-encoded"),
        ("postgresql:/games:hunter2@{here}/postgres", "postgresql:// URL"),
        ("host=127.0.0.1 password=hunter2", "postgresql:// URL"),
    ],
)
def test_a_url_that_fails_says_why_and_never_repeats_the_password(postgres, written, cause):
    with pytest.raises((Failure, StoreError)) as caught:
        opened(written.format(here=f"127.0.0.1:{postgres.port}", right=PASSWORD))
    [line] = str(caught.value).splitlines()
    assert (cause in line, "hunter2" in line, PASSWORD in line) == (True, False, False)


def test_without_the_driver_it_says_what_to_install(url):
    script = "import sys; sys.modules['psycopg'] = None; import numberplay.__main__"
    arguments = ["serve", "--host", "127.0.0.1", "--port", "0", "--no-open", "--database", url]
    line = failure(*arguments, command=[sys.executable, "-c", script])
    assert 'pip install "numberplay[postgres]"' in line


def test_rooms_are_compressed_the_cheap_way(postgres, url):
    with opened(url) as store, postgres.connect(url) as db:
        run(store.save("a", Saved(1, b"[1]" * 2000), []))
        how = db.execute("SELECT pg_column_compression(body) FROM numberplay_snapshots")
        assert how.fetchall() == [("lz4",)]
