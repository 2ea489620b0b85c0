"""Rooms leave memory when nobody is there, and the store when nobody has been for a month."""

import asyncio
import gc
import weakref
from contextlib import closing

import pytest

from numberplay.live.service import Service
from numberplay.rooms.commands import Wake
from numberplay.rooms.setup import GameId
from numberplay.storage.postgres.store import PostgresStore
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.storage.store import Saved
from tests.support.server import HandClock
from tests.support.waiting import eventually

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS


async def live_room(service, code):
    with service.rooms.visit(code) as room:
        return weakref.ref(room)


def test_a_room_leaves_memory_with_its_last_screen_and_comes_back(party, server):
    host, guest = party.open("numerus-fast")
    room = server.run(live_room(server.service, party.code))
    party.drop(guest, witness=host)
    assert len(server.service.rooms.in_memory) == 1
    host.close()
    eventually(lambda: gc.collect() >= 0 and room() is None)
    assert len(server.service.rooms.in_memory) == 0
    assert host.connect()["view"]["match"]["hold"]["type"] == "Countdown"


def test_a_room_takes_a_command_with_nobody_watching(party, server):
    party.open("numerus-fast")
    server.restart(after_ms=1000)

    async def wake():
        with server.service.rooms.visit(party.code) as room:
            await room.send(Wake())

    server.run(wake())
    assert (party.room.stepped_ms, len(server.service.rooms.in_memory)) == (server.clock.ms, 0)


class Computer:
    """A service whose hourly checks go by a clock that is turned by hand."""

    def __init__(self, store, clock):
        self.store, self.clock = store, clock

    async def start(self):
        self.service = Service(self.store, self.clock)
        self.service.start()
        await self.clock.advance(120_000)

    async def start_again(self, days):
        self.clock.drop_alarms()
        self.clock.ms += days * DAY_MS
        await self.start()

    async def stay_on(self, days):
        await self.clock.advance(days * DAY_MS)

    async def has(self, code):
        return await self.store.load(f"room/{code}") is not None

    async def open_room(self):
        return await self.service.open_room(GameId.FAST, "token")


@pytest.fixture(params=["sqlite", "postgres"])
def on_a_computer(request, tmp_path):
    clock = HandClock()
    if request.param == "sqlite":
        store = SqliteStore(tmp_path / "games.sqlite3", lambda: clock.ms / 1000)
    else:
        url = PostgresUrl(request.getfixturevalue("postgres").new_database())
        store = PostgresStore(url, lambda: clock.ms / 1000)

    async def play(story):
        await (computer := Computer(store, clock)).start()
        await story(computer)

    with closing(store):
        yield lambda story: asyncio.run(play(story))


def test_a_server_that_stays_on_clears_out_old_rooms_but_no_class_and_no_open_room(on_a_computer):
    async def story(computer):
        await computer.store.save("class/OLD", Saved(1, b"{}"), [])
        old, watched = await computer.open_room(), await computer.open_room()
        with computer.service.rooms.visit(watched):
            await computer.stay_on(days=29)
            assert await computer.has(old)
            await computer.stay_on(days=2)
            assert [await computer.has(each) for each in (old, watched)] == [False, True]
        assert await computer.store.keys("class/") == ["class/OLD"]

    on_a_computer(story)


@pytest.mark.parametrize("running", [True, False], ids=["while running", "between runs"])
@pytest.mark.parametrize("jumps", [[40], [4000], [-4000, 4000], [400, -400], [-40]], ids=str)
def test_a_jump_of_the_clock_deletes_no_room(on_a_computer, jumps, running):
    async def story(computer):
        code = await computer.open_room()
        for _ in range(27):
            await computer.start_again(days=1)
        for days in jumps:
            if running:
                computer.clock.set(days * DAY_MS)
            else:
                await computer.start_again(days)
            await computer.stay_on(days=1)
        assert await computer.has(code)
        for _ in range(32):
            await computer.start_again(days=1)
        assert not await computer.has(code)

    on_a_computer(story)


@pytest.mark.parametrize(("days_apart", "starts"), [(7, 6), (40, 2), (400, 2)])
def test_rooms_expire_on_a_laptop_that_runs_now_and_then(on_a_computer, days_apart, starts):
    async def story(computer):
        code = await computer.open_room()
        for _ in range(starts):
            assert await computer.has(code)
            await computer.start_again(days_apart)
        assert not await computer.has(code)

    on_a_computer(story)
