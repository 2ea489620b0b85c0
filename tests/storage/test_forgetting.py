"""What people take out of a room or a class is gone from the bytes of the database's files."""

import asyncio
from contextlib import closing

import pytest

from numberplay.storage import wiping
from numberplay.storage.postgres.store import PostgresStore
from numberplay.storage.postgres.url import PostgresUrl
from numberplay.storage.sqlite import upkeep
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.storage.store import Saved
from tests.classroom.school import School


def on_disk(database, text):
    files = [each for each in database.parent.iterdir() if not each.name.endswith("-shm")]
    return any(text.encode() in each.read_bytes() for each in files)


@pytest.fixture
def rewrites(monkeypatch):
    made, rewrite = [], upkeep._rewrite
    monkeypatch.setattr(upkeep, "_rewrite", lambda db: made.append(rewrite(db)))
    return made


def test_a_familys_fact(party, server):
    [host] = party.open("whotz", players=1, start=False)
    facts = [{"words": "Granny Philomena's age", "value": 71}, {"words": "our hens", "value": 5}]
    for lent in (facts, facts[1:]):
        wish = {"token": host.token, "facts": lent}
        assert server.http.post(f"/api/rooms/{party.code}/facts", json=wish).status_code == 200
        assert on_disk(server.database, "Philomena") == (lent is facts)
    assert on_disk(server.database, "our hens")


def test_a_removed_player(party, server):
    host, guest = party.open("numerus-practice", start=False)
    host.do("Remove", player=guest.players[0])
    assert [on_disk(server.database, f"Player {n}") for n in (0, 1)] == [True, False]


def test_a_player_removed_during_a_game_once_its_results_are_left(party, server):
    host, guest = party.open("numerus-practice")
    host.do("Remove", player=guest.players[0])
    host.ask("EndGame")
    host.do("ToLobby")
    assert not on_disk(server.database, "Player 1")


def test_the_old_name_of_a_child_who_has_played(server):
    with closing(School(server)) as school:
        school.lesson(3)
        school.teacher.do("EndLesson")
        assert school.edit("Bruno", name="Ben") is None
        assert [on_disk(server.database, name) for name in ("Bruno", "Amara")] == [False, True]


def test_ordinary_play_rewrites_nothing(party, rewrites):
    host, _ = party.open("numerus-practice")
    party.brew_in_practice(host)
    party.device("Late")
    host.do("EndGame")
    host.do("Start")
    assert rewrites == []


def test_an_expired_room(tmp_path):
    async def expire(store):
        await store.save("room/A", Saved(1, b"Philomena"), [])
        assert await store.expire("room/", -1) == 1

    with closing(SqliteStore(database := tmp_path / "games")) as store:
        asyncio.run(expire(store))
        assert not on_disk(database, "Philomena")


@pytest.mark.parametrize("expired", [False, True])
def test_postgresql_rewrites_its_table_too(postgres, expired):
    import psycopg

    def table_file():
        with psycopg.connect(url) as db:
            return db.execute("SELECT pg_relation_filenode('numberplay_snapshots')").fetchall()

    url = postgres.new_database()
    with closing(PostgresStore(PostgresUrl(url))) as store:
        asyncio.run(store.save("room/A", Saved(1, b"Philomena"), []))
        before = table_file()
        asyncio.run(store.expire("room/", -5) if expired else store.wipe())
        assert table_file() != before


@pytest.mark.parametrize("then", ["a lull", "a stop"])
def test_a_large_store_drops_its_log_at_once_and_is_rewritten_when_play_allows(
    tmp_path, monkeypatch, rewrites, then
):
    monkeypatch.setattr(wiping, "SMALL_BYTES", 0)
    monkeypatch.setattr(wiping, "LULL_S_PER_BYTE", 1)

    async def play(store):
        await store.save("a", Saved(1, b"Philomena"), [])
        await store.save("a", Saved(2, b"{}"), [])
        await store.wipe()
        assert not on_disk(database, "Philomena")
        await store.save("a", Saved(3, b"[]"), [])
        assert rewrites == []

    async def rest(store):
        await store.expire("room/", 1)
        async with asyncio.timeout(10):
            while not rewrites:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    with closing(SqliteStore(database := tmp_path / "games")) as store:
        asyncio.run(play(store))
        if then == "a lull":
            monkeypatch.setattr(wiping, "LULL_S_PER_BYTE", 1e-6)
            asyncio.run(rest(store))
    assert len(rewrites) == 1
