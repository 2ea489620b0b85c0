"""What somebody who has only the class code can learn, and how a teacher shuts them out."""

import pytest

from numberplay.live.classes.stored import class_codes
from numberplay.live.requests.classes import KEY_HEADER
from tests.classroom.school import NAMES, activity

HELPS = ('"hints":true', "simplified", '"read_aloud":true', '"shows_total":true')


def change_code(school, key=None):
    headers = {KEY_HEADER: school.key if key is None else key}
    answer = school.server.http.post(f"/api/classes/{school.code}/code", headers=headers)
    return answer.json().get("code") or answer.json()["reason"]


def refusal_of(screen):
    return screen.first["refusal"]["reason"]


@pytest.mark.parametrize("fast", [False, True])
@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("seated", [False, True])
def test_tapping_a_free_name_tells_nothing_of_that_child(school, fast, started, seated):
    [tablet] = school.lesson(3, fast=fast, start=started)
    helps = {"numerus": {"level": "simplified", "hints": True}, "whotz": {"shows_total": True}}
    assert school.edit("Tilly", read_aloud=True, **helps) is None
    nosy = tablet if seated else school.tablet()
    nosy.do("TapName", child=20)
    assert nosy.view["names"][19]["where"] == "here"
    nosy.do("TakeOut", child=20)
    assert nosy.view["names"][19]["where"] == "free"
    assert [each for each in HELPS if each in "".join(nosy.received)] == []
    assert not started or (tablet.match["number"], tablet.match["lineup"]) == (1, [1, 2, 3])


def test_a_name_tapped_during_play_gets_its_helps_once_it_is_ready(school):
    [tablet] = school.lesson(3, fast=True)
    school.edit("Tilly", numerus={"level": "simplified"}, read_aloud=True)
    tablet.do("TapName", child=20)
    assert (tablet.view["joining"], school.standing("Tilly")) == (True, "waiting")
    tablet.do("TabletReady")
    assert (tablet.view["joining"], tablet.view["read_aloud"]) == (False, True)
    assert tablet.match["game"]["guides"][-1]["rule"]["level"] == "simplified"


def test_a_new_code_shuts_strangers_out_and_keeps_the_lesson_the_key_and_the_reports(school):
    [tablet] = school.lesson(3)
    school.claim(tablet)
    report, lurkers = school.get("report").json(), [school.tablet(), school.screen()]
    assert change_code(school, key=school.code) == "wrong_key"
    old, new = school.code, change_code(school)
    assert school.teacher.view["code"] == new != old
    for lurker in lurkers:
        assert lurker.next("ShutOut")["refusal"]["reason"] == "unknown_class"
    school.screens[:] = school.teacher, tablet
    school.restart()
    school.server.advance(6)
    assert school.claim(tablet) == 2
    assert new not in "".join(text for each in (tablet, *lurkers) for text in each.received)
    assert {refusal_of(school.tablet()), refusal_of(school.screen())} == {"unknown_class"}
    school.code = new
    assert school.screen().view["code"] == school.screen(key=school.key).view["code"] == new
    school.tablet("Zoë").do("TabletReady")
    assert school.seating == {1: [*NAMES[:3], "Zoë"]}
    assert school.get("report").json()["lessons"] == report["lessons"]


def test_a_tablet_needs_the_new_code_for_the_next_lesson(school):
    [tablet] = school.lesson(3)
    change_code(school)
    school.teacher.do("EndLesson")
    assert tablet.view["stage"] is None
    school.teacher.do("OpenLesson", activity=activity("tens"))
    assert tablet.next("ShutOut")["refusal"]["reason"] == "unknown_class"


def test_only_the_latest_code_works_and_none_outlives_the_class(school, server):
    school.enrol()
    first, codes = school.code, [change_code(school) for _ in range(22)]
    for school.code in codes[-3:-1]:
        assert refusal_of(school.screen()) == "unknown_class"
    school.code = codes[-1]
    assert school.screen().view["title"] == "Owls"
    assert server.run(class_codes(server.store)) == [first]
    assert school.delete().status_code == 200
    assert server.run(server.store.keys("class/")) == []


def test_a_removed_device_stays_out_and_its_children_keep_their_seats(school):
    stray, friend = school.lesson(1, 2)
    school.claim(stray)
    score = stray.match["standings"]["sides"][0]["score"]
    school.teacher.do("RemoveDevice", child=1)
    assert stray.next("ShutOut")["refusal"]["reason"] == "device_removed"
    assert refusal_of(school.screen(token=stray.token)) == "device_removed"
    school.tablet("Amara").do("TabletReady")
    assert friend.match["lineup"] == [1, 2, 3]
    assert friend.match["standings"]["sides"][0]["score"] == score > 0
    school.teacher.do("AllowDevices")
    assert school.screen(token=stray.token).view["stage"] == "playing"
