"""The family's file, and what earlier releases kept in the browser."""

import json
import unicodedata

import pytest

from numberplay.family.file import LARGEST_FILE, _checksum
from tests.family.homes import FACT, brew


@pytest.fixture
def saved(server, home):
    child = home.add("Алёна", "owl", age=7, read_aloud=True, practise=["times-7"])
    brew(server, home.go_on(child))
    home.do("kits", added=[FACT])
    return home.save()


def test_a_file_opens_whole_elsewhere_and_holds_no_way_into_the_server(home, new_home, saved):
    other = new_home()
    assert other.open(saved).json() == home.view
    assert other.save() == saved
    assert not [each for each in (home.key, "family/", home.devices[0].code) if each in str(saved)]


def test_an_older_file_takes_away_nobody_and_nothing_played_since(server, home, saved):
    home.add("Tom")
    home.devices[0].do("EndGame")
    before = home.view, home.record(home.view["children"][0]["id"])
    assert home.open(saved).is_success
    assert (home.view, home.record(before[1].id)) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_opens(home, new_home, saved, encoding):
    text = json.dumps(json.loads(saved), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    text = unicodedata.normalize("NFD", text)
    assert new_home().open(text.encode(encoding)).json() == home.view


def edited(file, **changes):
    plain = json.loads(file)
    plain["children"][0] |= changes
    return json.dumps(plain).encode()


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(new_home, saved):
    other = new_home()
    other.add("Tom")
    before = other.save()
    twice = json.loads(saved)
    twice["children"] *= 2
    for file, reason, place in [
        (b"", "foreign", None),
        (b'{"children": []}', "foreign", None),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "foreign", None),
        (saved + b" " * LARGEST_FILE, "too_large", None),
        (saved.replace(b'family":1', b'family":2'), "newer", None),
        (saved[:-40], "damaged", "JSON"),
        (saved.replace(b'"shelf"', b'"shelg"'), "damaged", "checksum"),
        (edited(saved, days_played=8), "damaged", "checksum"),
        (b'{"numberplay_family":1,"x":' + b"[" * 100_000, "damaged", "JSON"),
        (json.dumps(twice).encode(), "damaged", "children"),
        (edited(saved, age=-4), "damaged", "children[0].age"),
        (edited(saved, creature="yeti"), "damaged", "children[0].creature"),
        (edited(saved, knowledge={"facts": "////////"}), "damaged", "children[0]"),
        (edited(saved, last_ms=10**15), "damaged", "children[0]"),
        (edited(saved, practise=["doubles"] * 99), "damaged", "children[0].practise"),
        (edited(saved, name=" "), "damaged", "children[0]"),
        (edited(saved, own={"numerus": {"show_s": 0}}), "damaged", "children[0]"),
        (saved.replace(b'"value":44', b'"value":-1'), "damaged", "kits"),
    ]:
        refusal = other.open(file).json()
        assert (refusal["reason"], refusal["details"].get("place")) == (
            f"family_file_{reason}",
            place,
        )
        assert other.save() == before


def test_a_file_cannot_name_another_familys_log(home, new_home, saved):
    child = home.view["children"][0]["id"]
    other = new_home()
    forged = json.loads(edited(saved, logs=home.record(child).logs))
    forged["checksum"] = _checksum(json.dumps(forged))
    assert other.open(json.dumps(forged)).is_success
    other.request("DELETE", "")
    assert len(home.log(child)) == 1


def test_old_shelves_and_bests_are_carried_over_once(home):
    potion = {"number": 7, "cards": 2, "colour": "green", "points": 1}
    settings = {"teams": 1, "turns": 1, "talk": "typed"}
    old = {
        "shelves": [
            {"name": "Ines", "creature": "cat"},
            {"name": "Ines", "creature": "cat", "potions": [potion], "scores": {"whotz": 9}},
        ],
        "teams": [
            {"people": ["Ines"], "bots": ["easy"], "score": 6}
            | {"setup": {"game": "whotz", "whotz": settings}}
        ],
    }
    first = home.do("carry-over", **old)
    assert home.do("carry-over", **old) == first
    [child] = first["children"]
    assert (child["creature"], child["potions"], child["bests"]) == ("cat", [potion], {"whotz": 9})
    host = home.host("whotz")
    host.configure("whotz", **settings)
    home.seat(host, child["id"])
    host.do("AddBot", skill="easy")
    host.do("Start")
    assert (host.view["match"]["best_before"], host.view["players"][0]["best_before"]) == (6, 9)
