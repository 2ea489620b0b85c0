"""Pairing a device, and finding the family again from a browser that has lost everything."""

from numberplay.family.keys import PAIRING_MINUTES
from tests.family.homes import brew, kinds


def test_the_key_finds_the_family_however_it_is_typed(new_home):
    old, new = new_home(), new_home()
    old.add("Ines")
    new.do("join", secret=f" {old.key[:10].lower()} - {old.key[10:]} ")
    new.add("Tom")
    assert old.names == new.names == ["Ines", "Tom"]


def test_a_wrong_key_is_refused_and_changes_nothing(new_home):
    home = new_home()
    home.add("Ines")
    for secret in (new_home().key, "BCDG-BCDG-BCDG", "", "hello"):
        assert home.ask("join", secret=secret).json()["reason"] == "unknown_family"
    assert home.names == ["Ines"]


def test_a_pairing_code_works_for_one_device_and_not_for_long(server, new_home):
    laptop, tablet, third = new_home(), new_home(), new_home()
    laptop.add("Ines")
    code, late = (laptop.do("pairing")["code"] for _ in range(2))
    for _ in range(2):
        assert tablet.do("join", secret=code)["children"][0]["name"] == "Ines"
    assert third.ask("join", secret=code).status_code == 404
    server.close_lid(PAIRING_MINUTES * 60 + 1)
    assert third.ask("join", secret=late).status_code == 404
    assert third.names == []


def test_a_child_in_mid_game_on_the_joining_device_loses_nothing(server, new_home):
    laptop, tablet = new_home(), new_home()
    laptop.add("Ines")
    host = tablet.host()
    tom = tablet.seat_new(host, "Tom")
    tablet.seat_new(host, "Ada")
    host.do("Start")
    first = brew(server, host)
    tablet.do("join", secret=laptop.do("pairing")["code"])
    brew(server, host)
    second = brew(server, host)
    assert laptop.names == ["Ines", "Tom", "Ada"]
    assert kinds(laptop.record(tom).shelf) == kinds([first, second])
    assert len(laptop.log(tom)) == 2
    assert laptop.go_on(tom).players == [1]


def test_joining_both_ways_makes_one_family(new_home):
    one, other, third = new_home(), new_home(), new_home()
    for home, name in ((one, "Ines"), (other, "Tom"), (third, "Ada")):
        home.add(name)
    one.do("join", secret=other.key)
    other.do("join", secret=one.key)
    other.do("join", secret=third.key)
    assert one.names == other.names == third.names == ["Ada", "Tom", "Ines"]
