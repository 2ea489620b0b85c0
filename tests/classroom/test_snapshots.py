import pytest

from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.snapshots import class_key, decode_class, table_code
from numberplay.engine.refusals import Reason
from numberplay.live.rooms.stored import room_key
from numberplay.storage.store import Saved
from tests.support.play import refused

KEY = "BCDGH3-RPWZ-CB3P-ZBPX-H77B"
# Never rewritten: schools have classes that were stored like this.
FORMAT_1 = b"""{"format": 1, "school_class": {
  "code": "BCDGH3", "title": "Owls", "seed": "00", "created_ms": 1799990000000, "revision": 9,
  "key_hash": "ebfeabc33ac590ee389ca035acb31ae799e7ae45ac3d04ccaf64bbfd4b6ee919",
  "children": [
    {"id": 1, "name": "Amara", "creature": "fox", "read_aloud": true,
     "own": {"sits_out": false, "numerus": {"level": "simplified", "hints": true, "show_s": null,
             "leads": false}, "whotz": {"team": 0, "shows_total": true}}},
    {"id": 3, "name": "Bruno", "creature": "owl", "read_aloud": false, "own": {}}],
  "children_added": 3, "unwiped": false, "tabs": [["0a1b", 4]],
  "lessons": [{"number": 1, "started_ms": 1799999000000, "topic": "bonds-to-10"}],
  "today": {"number": 1, "opened_ms": 1799998000000, "stage": "playing",
    "activity": {"topic": "bonds-to-10", "fast": false},
    "tablets": [{"token_hash": "ab", "children": [1, 3], "table": 1}],
    "tables": [{"number": 1, "deal": 7, "activity": {"topic": "whotz-doubles", "fast": false}}],
    "tables_used": 1, "arranged": true, "eyes_on_me": true,
    "minutes": 15, "left_ms": 600000, "counted_ms": 1799999300000}}}"""


def test_a_class_of_the_first_format_opens_and_its_lost_table_is_dealt_again(school, server):
    server.run(server.store.save(class_key("BCDGH3"), Saved(1, FORMAT_1), []))
    view = school.adopt("BCDGH3", KEY).view
    assert school.seating == {1: ["Amara", "Bruno"]}
    assert view["children"][0]["own"]["numerus"]["level"] == "simplified"
    assert (view["lesson"]["left_ms"], view["lessons_taught"]) == (600_000, 1)
    assert (school.room(1).setup.game, school.room(1).match.paused) == ("whotz", True)


def test_a_damaged_table_is_dealt_again_and_keeps_its_results(school, server):
    [tablet] = school.lesson(3)
    school.claim(tablet)
    school.close()
    server.restart()
    key = room_key(table_code(school.code, 1, 1))
    version = server.run(server.store.load(key)).version
    server.run(server.store.save(key, Saved(version + 1, b"{"), []))
    school.restart()
    server.advance(3)
    assert school.claim(tablet) == 1
    assert school.get("report").json()["report"]["children"][0]["alone"]["brewed"] == 2


def test_a_newer_or_damaged_class_is_refused():
    with refused(Reason.NEWER_FORMAT):
        decode_class(b'{"format": 2, "school_class": []}')
    with refused(ClassReason.CLASS_UNREADABLE):
        decode_class(FORMAT_1[:200])


@pytest.mark.parametrize("damage", [b'"\xff"', b"[" * 10**5], ids=["not UTF-8", "too deep"])
def test_any_damage_to_a_class_is_called_damage(damage):
    with refused(ClassReason.CLASS_UNREADABLE):
        decode_class(FORMAT_1.replace(b'"Owls"', damage))
