"""Each release's databases open whole, give the same reports, and their games play to the end."""

import csv
import io
import json
from contextlib import closing
from random import Random

import msgspec
import pytest

from numberplay.engine.refusals import Refused
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.live.classes.stored import first_code, load_class
from numberplay.records.events import Record
from numberplay.rooms import commands
from tests.classroom.school import School
from tests.rooms.gathering import Gathering, play_on
from tests.saved.releases import (
    RELEASES,
    as_json,
    holds,
    read,
    snapshot,
)
from tests.saved.writing.school import TABLES, TOKENS, play_a_move, reports_of


@pytest.fixture(params=RELEASES, ids=lambda each: each.name)
def release(request):
    return request.param


@pytest.fixture
def school(server, release, store_kind):
    with closing(School(server)) as opened:
        teacher = read(release / store_kind / "teacher.json")
        opened.code, opened.key = teacher["code"], teacher["key"]
        yield opened


def laid_out_as(room, stored):
    """With whatever a later format has moved put back where the stored format had it."""

    def put_back_deck(holder, kit, was):
        deck = kit.get("deck", ChosenDeck().deck)
        shipped = isinstance(deck, str)
        # Beside a deck of one's own, the shipped deck that it had replaced meant nothing.
        holder["deck"] = deck if shipped else was["deck"]
        holder["own_deck"] = None if shipped else deck

    if stored["format"] == 1:
        kits = {kit["type"]: kit for kit in room["kits"]}
        room["facts"] = kits["Family"]["facts"]
        put_back_deck(room, kits["ChosenDeck"], stored["room"])
        if plan := room["plan"]:
            put_back_deck(plan, plan["kit"], stored["room"]["plan"])
        for best in room["bests"]:
            best.update(settings=best["setup"]["whotz"], slow=best["setup"]["slow"])
    return room


def finish(room):
    party, random = Gathering(players=0), Random(0)
    party.room, party.sent, party.now = room, 10_000, room.stepped_ms
    party.step(commands.Reopen())
    for device in room.devices:
        party.step(commands.Arrive(device.token_hash))
    if not room.playing:
        party.start()
    party.send(commands.Resume())
    for _ in range(5000):
        if party.room.match.over:
            break
        try:
            play_on(party, random)
        except Refused:
            party.wait(1)
    return party.match.standings


def test_every_room_opens_whole_and_finishes(server):
    keys = server.run(server.store.keys("room/"))
    assert len(keys) >= 50
    for key in keys:
        room = server.stored(key.removeprefix("room/"))
        assert holds(laid_out_as(as_json(room), stored := snapshot(server, key)), stored["room"])
        for event in server.run(server.store.events(key)):
            assert holds(as_json(msgspec.json.decode(event, type=Record)), json.loads(event))
        if room.playing and not room.plan:
            assert finish(room).ending


def test_every_class_opens_whole_by_any_of_its_codes(server, school):
    codes = [key.removeprefix("class/") for key in server.run(server.store.keys("class/"))]
    assert school.code in codes
    for code in codes:
        first = snapshot(server, f"class/{code}").get("first_code", code)
        _, school_class = server.run(load_class(server.store, first))
        assert holds(as_json(school_class), snapshot(server, f"class/{first}")["school_class"])
        assert server.run(first_code(server.store, school_class.join_code)) == first


def rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_the_reports_have_the_same_figures(school, release, store_kind):
    today, folder = reports_of(school), release / store_kind
    for table in TABLES:
        released = rows((folder / f"{table}.csv").read_bytes())
        assert len(released) > 8
        assert [row[: len(released[0])] for row in rows(today[f"{table}.csv"])] == released
    released = read(folder / "report.json")["report"]
    figures = {part: released[part] for part in ("alone", "helped", "facts", "children")}
    assert holds(json.loads(today["report.json"])["report"], figures)


def test_the_open_lesson_plays_to_the_end_and_is_reported(school):
    before = school.get("report").json()["report"]["alone"]
    school.adopt(school.code, school.key)
    tablets, random = [school.screen(token=token) for token in TOKENS], Random(0)
    assert all(tablet.match["standings"]["ending"] is None for tablet in tablets)
    while play_a_move(school, tablets, 4, random):
        pass
    endings = {school.room(each.table["number"], 4).match.state.phase.ending for each in tablets}
    assert "turns" in endings
    assert endings <= {"turns", "no_brew", "no_potions", "not_found"}
    after = school.get("report").json()["report"]["alone"]
    assert after["brewed"] > before["brewed"]
    assert after["described"] > before["described"]
