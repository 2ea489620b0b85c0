"""One family never sees or changes another's children."""

import pytest

from numberplay.family.keys import family_id
from numberplay.live.requests.table import ROUTES
from tests.family.homes import brew

FAMILY_ROUTES = sorted(
    (each.method, each.path.removeprefix("family").lstrip("/"))
    for each in ROUTES
    if each.path.startswith("family")
)


@pytest.mark.parametrize("key", ["own", "none", "stored id"])
def test_every_route_tells_a_stranger_nothing_and_changes_nothing(server, new_home, key):
    ours, stranger = new_home(), new_home()
    child = ours.add("Philippa", age=7)
    device = ours.go_on(child)
    brew(server, device)
    assert ours.names == ["Philippa"]
    before = ours.record(child), ours.log(child), server.stored(device.code)
    own_key = stranger.key
    for method, path in FAMILY_ROUTES:
        stranger.key = own_key
        own = stranger.add("Rex")
        stranger.key = {"own": own_key, "none": "", "stored id": family_id(ours.key)}[key]
        everything = {
            **{"child": child, "kept": own, "other": child, "token": stranger.token},
            **{"changes": {"name": "Taken"}, "utc_offset_min": 0, "secret": family_id(ours.key)},
            **{"id": own, "name": "Rex", "creature": "owl"},
            **{"hat": None, "prize": {"type": "NewHat", "hat": "wizard"}},
        }
        answer = stranger.request(method, path, json=everything)
        assert answer.status_code < 500, path
        assert key == "own" or answer.status_code == 404, path
        assert not [each for each in ("Philippa", str(child), device.code) if each in answer.text]
    assert (ours.record(child), ours.log(child), server.stored(device.code)) == before


def test_a_childs_id_opens_nothing_in_a_room_without_the_familys_key(server, new_home):
    ours, stranger = new_home(), new_home()
    child = ours.add("Philippa", age=7)
    host = ours.go_on(child)
    guest = stranger.enter(host.code)
    assert stranger.seat(guest, child)["reason"] == "not_in_family"
    held = {"key": stranger.key, "id": child, "new": True}
    guest.do("Join", name="Rex", creature="owl", child=held)
    assert (host.players, guest.players) == ([1], [3])
    stranger.do("forget", child=child)
    assert [each["name"] for each in host.view["players"]] == ["Philippa", "Pip"]
    heard = "".join(guest.received)
    assert not [each for each in (ours.key, family_id(ours.key), '"age":7') if each in heard]
    assert stranger.key not in "".join(host.received)


def test_a_guest_whose_seat_was_moved_to_the_host_does_not_become_host(server, new_home):
    ours, theirs = new_home(), new_home()
    host = ours.host()
    ours.seat_new(host, "Ines")
    child = theirs.seat_new(theirs.enter(host.code), "Tom")
    host.do("MoveSeat", player=2, device=1)
    host.do("Start")
    server.restart()
    theirs.token = "d" * 32
    back = theirs.go_on(child)
    assert (back.view["host"], back.players) == (False, [2])


def test_a_guest_who_deletes_their_child_leaves_the_hosts_room_standing(server, new_home):
    host, guests = new_home().host(), new_home()
    child = guests.seat_new(guests.enter(host.code), "Rex")
    guests.do("forget", child=child)
    assert server.stored(host.code).players == ()


def test_keys_that_were_shut_out_open_nothing_and_a_game_in_progress_still_counts(server, new_home):
    lost, laptop, finder = new_home(), new_home(), new_home()
    child = lost.add("Philippa", age=7)
    laptop.do("join", secret=lost.key)
    code, device = lost.do("pairing")["code"], laptop.go_on(child)
    for _ in range(2):
        laptop.do("only-key")
    everything = {"child": child, "token": lost.token, "utc_offset_min": 0, "secret": laptop.key}
    everything |= {"id": 1, "name": "Rex", "creature": "owl", "kept": child, "other": child}
    everything |= {"changes": {}, "hat": None, "prize": {"type": "NewHat", "hat": "wizard"}}
    refusals = [lost.request(*route, json=everything).json() for route in FAMILY_ROUTES]
    refusals += [finder.ask("join", secret=each).json() for each in (lost.key, code)]
    refusals.append(lost.seat(lost.host(), child))
    assert {each["reason"] for each in refusals} == {"family_key_changed"}
    brew(server, device)
    assert len(laptop.view["children"][0]["potions"]) == 1
    finder.add("Tom")
    laptop.do("join", secret=finder.key)
    assert lost.ask("", utc_offset_min=0).json()["reason"] == "family_key_changed"
