"""What all three stores promise."""

import asyncio
from contextlib import ExitStack, closing

import pytest

from numberplay.cli.databases import reader_of
from numberplay.storage.postgres.store import PostgresStore
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.storage.store import Conflict, Saved, StoreError
from tests.support.indexed_db import Profile, chromium

__all__ = ["chromium"]

DAY_S = 86_400
FIRST = Saved(1, b"{}")
run = asyncio.run


class Database:
    def __init__(self, kind, place, stack):
        self._kind, self.place, self._stack = kind, place, stack
        self.now_s = 1_800_000_000

    def open(self):
        return self._stack.enter_context(closing(self._kind(self.place, lambda: self.now_s)))

    def reader(self):
        return closing(self.open()) if isinstance(self.place, Profile) else reader_of(self.place)


@pytest.fixture(params=["sqlite", "postgres", "browser"])
def database(request, tmp_path):
    with ExitStack() as stack:
        if request.param == "sqlite":
            yield Database(SqliteStore, tmp_path / "new folder" / "games.sqlite3", stack)
        elif request.param == "browser":
            profile = stack.enter_context(closing(Profile(request.getfixturevalue("chromium"))))
            yield Database(Profile.open_store, profile, stack)
        else:
            url = PostgresUrl(request.getfixturevalue("postgres").new_database())
            yield Database(PostgresStore, url, stack)


@pytest.fixture
def store(database):
    return database.open()


def test_what_is_saved_is_there_after_reopening(database, store):
    snapshot = '{"name": "Алёна\'); DROP TABLE events;-- %s \\u0000"}'.encode()
    run(store.save("a", FIRST, [b"1"]))
    run(store.save("a", Saved(2, snapshot), [b"2", b"3"]))
    store.close()
    store = database.open()
    assert run(store.load("a")) == Saved(2, snapshot)
    assert run(store.events("a")) == [b"1", b"2", b"3"]


def test_a_log_is_read_on_from_where_its_reader_stopped(store):
    run(store.save("a", FIRST, [b"1", b"2"], log="both"))
    run(store.save("b", FIRST, [b"3"], log="both"))
    assert [run(store.events("both", skip)) for skip in (1, 3, 9)] == [[b"2", b"3"], [], []]


@pytest.mark.parametrize("key", ["b", "A", "a%", "a\0", "", "Алёна"])
def test_an_unknown_key_holds_nothing(store, key):
    run(store.save("a", FIRST, [b"1"]))
    assert run(store.load(key)) is None


@pytest.mark.parametrize(("key", "version"), [("a", 1), ("a", 3), ("b", 2)])
def test_a_write_on_a_stale_version_keeps_neither_snapshot_nor_events(store, key, version):
    run(store.save("a", FIRST, []))
    with pytest.raises(Conflict):
        run(store.save(key, Saved(version, b"[]"), [b"1"]))
    assert (run(store.load("a")), run(store.load("b")), run(store.events(key))) == (FIRST, None, [])


def test_of_many_writes_at_once_by_two_servers_one_for_each_key_wins(database):
    stores = [database.open(), database.open()]

    async def race(version):
        entries = [(f"key {n % 30}", b"%d" % n, stores[n % 7 % 2]) for n in range(600)]
        writes = [store.save(key, Saved(version, mark), [mark]) for key, mark, store in entries]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert {type(each) for each in results} == {type(None), Conflict}
        won = [entry for entry, result in zip(entries, results, strict=True) if result is None]
        assert len(won) == 30
        for key, mark, store in won:
            assert await store.load(key) == Saved(version, mark)
            assert (await store.events(key))[version - 1 :] == [mark]

    for version in (1, 2, 3):
        run(race(version))


def test_events_can_be_filed_under_a_shared_log(store):
    run(store.save("room/A", FIRST, [b"1"], "class/X"))
    run(store.save("room/B", FIRST, [b"2", b"3"], "class/X"))
    assert (run(store.events("class/X")), run(store.events("room/A"))) == ([b"1", b"2", b"3"], [])


def test_keys_are_listed_by_prefix_and_in_order(store):
    for key in ("class/b", "class/B", "class/a", "class0", "cla_s/a", "room/A"):
        run(store.save(key, FIRST, [b"1"], "class/log"))
    assert run(store.keys("class/")) == ["class/B", "class/a", "class/b"]
    assert run(store.keys("cla_s/")) == ["cla_s/a"]


def test_a_reader_sees_what_a_running_store_has_saved(database, store):
    for key in ("class/\U0001f989", "class/a", "room/A"):
        run(store.save(key, FIRST, []))
    with database.reader() as reader:
        assert run(reader.keys("class/")) == ["class/a", "class/\U0001f989"]
        assert [run(reader.load(key)) for key in ("room/A", "room/B", "\0")] == [FIRST, None, None]


def test_erasing_takes_snapshots_and_logs_and_nothing_else(store):
    for key in "ab":
        run(store.save(key, FIRST, [b"1"], f"{key}/log"))
    run(store.erase(["a", "a/log", "never was"]))
    run(store.erase([]))
    assert (run(store.keys("")), run(store.events("a/log"))) == (["b"], [])
    assert run(store.events("b/log")) == [b"1"]
    with pytest.raises(Conflict):
        run(store.save("a", Saved(2, b"{}"), []))


def test_old_rooms_expire_with_their_events_and_classes_stay(database, store):
    async def fill():
        await asyncio.gather(*(store.save(f"room/{n}", FIRST, [b"1"]) for n in range(700)))
        await store.save("room/table", FIRST, [b"2"], "class/X/log")
        await store.save("class/X", FIRST, [b"3"])

    run(fill())
    database.now_s += 20 * DAY_S
    run(store.save("room/7", Saved(2, b"{}"), []))
    assert run(store.expire("room/", 30 * DAY_S)) == 0
    database.now_s += 11 * DAY_S
    assert run(store.expire("room/", 30 * DAY_S)) == 700
    assert run(store.keys("")) == ["class/X", "room/7"]
    logs = [run(store.events(key)) for key in ("room/8", "room/7", "class/X/log", "class/X")]
    assert logs == [[], [b"1"], [b"2"], [b"3"]]


@pytest.mark.parametrize("change", ["save", "erase"])
def test_a_follower_hears_of_a_change_by_another_process(database, store, change):
    other = database.open()

    async def listen():
        rung = asyncio.Event()
        stop = store.follow("a", rung.set)
        await store.save("a", FIRST, [])
        await (other.erase(["a"]) if change == "erase" else other.save("a", Saved(2, b"[]"), []))
        await asyncio.wait_for(rung.wait(), 10)
        stop()
        return await store.load("a")

    assert run(listen()) == (None if change == "erase" else Saved(2, b"[]"))


def test_a_caller_that_gives_up_harms_no_other_write(store):
    async def give_up():
        writes = [asyncio.create_task(store.save(f"{n}", FIRST, [])) for n in range(20)]
        await asyncio.sleep(0)
        writes.pop(10).cancel()
        await asyncio.gather(*writes)

    run(give_up())
    assert len(set(run(store.keys(""))) - {"10"}) == 19


def test_it_is_healthy_until_it_is_closed(store):
    run(store.check())
    store.close()
    with pytest.raises(StoreError, match="closed"):
        run(store.check())
