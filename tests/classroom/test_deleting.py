"""Deleted names are gone from the bytes of the database's files."""

import pytest

from numberplay.storage.store import StoreError
from tests.classroom.school import NAMES, activity


def on_disk(server, name):
    return any(name.encode() in path.read_bytes() for path in server.database.parent.iterdir())


def test_a_deleted_child_is_gone_from_every_table_that_they_sat_at(school, server):
    first, second = school.lesson(3, 3)
    school.claim(first)
    school.teacher.do("EndLesson")
    school.teacher.do("OpenLesson", activity=activity("standard"))
    for child in range(1, 7):
        (first if child < 4 else second).do("TapName", child=child)
    school.start()
    server.advance(70)
    school.edit("Amara", name="Amarantha")
    school.teacher.do("MoveChild", child=1, table=2)
    server.advance(70)
    assert [on_disk(server, name) for name in ("Amara", "Amarantha")] == [True, True]
    assert all(school.room(table, lesson=2).player(1) for table in (1, 2))
    school.teacher.do("DeleteChild", child=1)
    assert [on_disk(server, name) for name in ("Amara", "Bruno")] == [False, True]
    assert "Amara" not in school.get("report").text
    first.play_as(2, "Flip", turn=first.match["game"]["turn"], place=0)


def test_a_deletion_that_was_cut_short_is_finished(school, server, monkeypatch):
    async def fail(_keys):
        raise StoreError("The disk is full.")

    school.lesson(3)
    monkeypatch.setattr(server.store, "erase", fail)
    school.teacher.do("DeleteChild", child=1)
    assert on_disk(server, "Amara")
    monkeypatch.undo()
    server.advance(2)
    assert not on_disk(server, "Amara")


@pytest.mark.parametrize("ended", [False, True])
def test_a_deleted_class_leaves_nothing(school, server, ended):
    tablets = school.lesson(3, 3)
    school.claim(tablets[0])
    if ended:
        school.teacher.do("EndLesson")
    assert school.delete().status_code == 200
    for screen in (school.teacher, *tablets):
        assert screen.next("ShutOut")["refusal"]["reason"] == "unknown_class"
    school.close()
    server.advance(60)
    assert [word for word in (*NAMES, "Owls", school.code) if on_disk(server, word)] == []


def test_deleting_a_class_leaves_other_classes_alone(school):
    [tablet] = school.lesson(3)
    school.claim(tablet)
    kept = school.code, school.key
    school.enrol(["Ottoline"])
    school.delete()
    school.adopt(*kept)
    assert school.get("report").json()["report"]["children"][0]["alone"]["brewed"] == 1
