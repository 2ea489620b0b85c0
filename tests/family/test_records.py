"""What a child plays reaches their own record, once, and follows them to the next room."""

import asyncio

import pytest

from numberplay.family.keys import family_id, family_key
from numberplay.live.families.records import Records
from numberplay.live.rooms.expiry import KEPT_DAYS
from numberplay.live.rooms.stored import room_key
from numberplay.storage.store import Saved, StoreError
from tests.family.homes import brew, kinds


def answers(record):
    return sum(day.answers for day in record.days)


@pytest.fixture
def two_families(server, new_home):
    ours, theirs = new_home(), new_home()
    host = ours.host()
    guest = theirs.enter(host.code)
    ines, tom = ours.seat_new(host, "Ines"), theirs.seat_new(guest, "Tom")
    host.do("Start")
    return (ours, host, ines), (theirs, guest, tom)


def test_host_and_guest_each_keep_their_own_and_nothing_of_the_other(server, two_families):
    brewed = [[], []]
    for turn in (0, 1, 0):
        brewed[turn].append(brew(server, two_families[turn][1]))
    two_families[0][1].do("EndGame")
    for (home, _, child), potions, name in zip(two_families, brewed, ["Ines", "Tom"], strict=True):
        record = home.record(child)
        assert home.names == [name]
        assert kinds(record.shelf) == kinds(potions)
        assert answers(record) == len(potions)
        assert [best.score for best in record.bests] == [sum(each.points for each in potions)]
        assert sum(b"PotionClaimed" in line for line in home.log(child)) == len(potions)
    assert server.stored(two_families[0][1].code).unfiled == ()


def test_a_game_in_progress_is_in_the_record_whenever_the_family_looks(server, two_families):
    home, host, child = two_families[0]
    potion = brew(server, host)
    assert home.record(child).shelf == ()
    for _ in range(2):
        [seen] = home.view["children"]
        assert [each["number"] for each in seen["potions"]] == [potion.number]
        assert seen["bests"] == {"numerus-practice": potion.points}
    assert answers(home.record(child)) == 1


@pytest.mark.parametrize("failing", ["family/", "room/"])
@pytest.mark.parametrize("comeback", ["family", "room", "nobody"])
def test_an_answer_counts_once_wherever_the_server_dies(server, two_families, failing, comeback):
    """Before the record is written, or after that and before the room knows."""
    home, host, child = two_families[0]
    brew(server, host)
    save = server.store.save

    async def dying(key, *rest):
        if key.startswith(failing):
            raise StoreError("The power is off.")
        await save(key, *rest)

    server.store.save = dying
    home.ask("", utc_offset_min=0)
    server.restart()
    assert server.stored(host.code).unfiled
    assert answers(home.record(child)) == (failing == "room/")
    if comeback == "family":
        assert home.names == ["Ines"]
    elif comeback == "room":
        home.enter(host.code).do("EndGame")
    else:
        server.clock.drop_alarms()
        server.service.start()
        server.advance(60)
    assert server.stored(host.code).unfiled == ()
    assert answers(home.record(child)) == 1
    assert sum(b"PotionClaimed" in line for line in home.log(child)) == 1


def test_the_record_and_its_log_outlive_the_room(server, two_families):
    home, host, child = two_families[0]
    potion = brew(server, host)
    host.do("EndGame")
    for each, _, _ in two_families:
        each.close()
    server.restart()
    assert server.run(server.store.expire("room/", -KEPT_DAYS)) == 1
    assert server.run(server.store.load(room_key(host.code))) is None
    assert kinds(home.record(child).shelf) == kinds([potion])
    assert len(home.log(child)) == 2
    assert home.go_on(child).view["match"]["number"] == 1


def test_level_and_hints_follow_a_child_to_a_room_where_they_are_a_guest(new_home):
    ours, theirs = new_home(), new_home()
    first = ours.host()
    child = ours.seat_new(first, "Ines")
    [player] = first.view["players"]
    own = player["own"]
    own["numerus"] |= {"hints": True, "level": "colour", "leads": True}
    first.do("AdjustPlayer", player=player["id"], own=own | {"sits_out": True})
    host = theirs.host()
    guest = ours.enter(host.code)
    assert ours.seat(guest, child) is None
    [seated] = guest.view["players"]
    assert (seated["name"], seated["child"], seated["sits_out"]) == ("Ines", child, False)
    assert seated["own"]["numerus"] == own["numerus"] | {"leads": False}
    assert "child" not in host.view["players"][0]


def test_a_first_tap_deals_against_a_bot_with_no_countdown(server, home):
    view = home.go_on(home.add("Ines", age=5)).view
    assert [(each["name"], each["bot"]) for each in view["players"]] == [
        ("Ines", None),
        ("Pip", "easy"),
    ]
    assert view["match"]["hold"] is None
    room = server.stored(view["code"])
    assert {each.operation for each in room.kit(room.entry.kit).cards.potions} == {"add"}
    assert min(each.number for each in room.kit(room.entry.kit).cards.potions) <= 6


def test_a_tap_goes_back_to_the_unfinished_game_even_with_a_new_token(server, home):
    child = home.add("Ines")
    first = home.go_on(child)
    potion = brew(server, first)
    home.close()
    server.restart()
    home.token = "f" * 32
    view = home.go_on(child).view
    assert (view["code"], view["host"]) == (first.code, True)
    assert view["players"][0]["device"] == view["device"]
    assert view["match"]["standings"]["sides"][0]["score"] == potion.points


def test_after_a_finished_game_a_tap_lays_the_same_table_again(home):
    host = home.host("numerus-fast")
    child = home.seat_new(host, "Ines")
    host.do("AddBot", skill="hard")
    host.do("ChooseKit", kit={"type": "ChosenDeck", "deck": "tens"})
    host.do("Start")
    host.do("EndGame")
    view = home.go_on(child).view
    assert view["code"] != host.code
    assert (view["setup"]["game"], view["kit_name"]) == ("numerus-fast", "tens")
    assert ([each["bot"] for each in view["players"]], view["match"]["number"]) == (
        [None, "hard"],
        1,
    )


def test_a_child_who_joins_again_from_another_device_is_seated_once(server, two_families):
    home, _, child = two_families[1]
    home.token = "e" * 32
    phone = home.enter(two_families[0][1].code)
    assert home.seat(phone, child) is None
    assert [each["name"] for each in phone.view["players"]] == ["Ines", "Tom"]
    assert phone.players == [2]


def test_a_refused_join_makes_no_record(home):
    host = home.host()
    held = {"key": home.key, "id": 7, "new": True}
    assert host.ask("Join", name=" ", creature="fox", child=held)["reason"] == "name_empty"
    assert home.view == {"children": [], "kits": [], "stored": False}


def test_minutes_leave_out_a_long_break_and_days_follow_the_familys_midnight(server, two_families):
    (home, host, child), (_, guest, _) = two_families
    home.do("", utc_offset_min=15 * 60 + 30)  # The clock starts at 08:00 in London.
    server.advance(20)
    brew(server, host)
    server.close_lid(3600)
    brew(server, guest)
    brew(server, host)
    host.do("EndGame")
    record = home.record(child)
    assert [(day.played_ms, day.answers) for day in record.days] == [(20_000, 1), (5000, 1)]
    assert (record.days_played, record.played_ms) == (2, 25_000)


def test_two_rooms_that_file_into_one_family_at_once_both_count(server, new_home):
    home = new_home()
    children = [home.add(name) for name in ("Ines", "Tom")]
    codes = [home.go_on(child).code for child in children]
    for device in home.devices:
        brew(server, device)

    async def at_once():
        records = Records(server.store, server.clock, server.service.counts)
        rooms = [await server.service.look_up(code) for code in codes]
        return await asyncio.gather(*(records.file(room) for room in rooms * 2))

    assert server.run(at_once()) == [True] * 4
    assert server.service.counts["conflicts"] > 0
    assert [(answers(home.record(each)), len(home.log(each))) for each in children] == [(1, 1)] * 2


def test_a_damaged_record_stops_no_game(server, two_families):
    (_, host, _), (theirs, guest, _) = two_families
    key = family_key(family_id(theirs.key))
    version, _ = server.run(server.store.load(key))
    server.run(server.store.save(key, Saved(version + 1, b"{"), []))
    for device in (host, guest):
        brew(server, device)
    host.do("EndGame")
    host.do("Start")
    assert theirs.ask("", utc_offset_min=0).json()["reason"] == "family_unreadable"
    assert answers(two_families[0][0].record(two_families[0][2])) == 1
