"""Every teacher's action against every lesser role, and what each role is shown."""

import json
from typing import get_args

import pytest
from websockets.sync.client import connect

from numberplay.classroom.commands import TeacherCommand
from numberplay.classroom.snapshots import class_key, table_code
from tests.classroom.school import NAMES, School, activity

ORDERS = {
    "RenameClass": {"title": "Ours"},
    "AddChildren": {"names": ["Nobody"]},
    "EditChild": {"child": 1, "name": "X", "creature": "owl", "own": {}, "read_aloud": True},
    "DeleteChild": {"child": 4},
    "MergeChildren": {"kept": 1, "other": 4},
    "OpenLesson": {"activity": activity("tens")},
    "OpenStarter": {"year": 1, "starter": 0, "on_tablets": False},
    "ChooseActivity": {"activity": activity("tens"), "table": 1},
    "LimitTime": {"minutes": 5},
    "StartAll": {},
    "EyesOnMe": {"on": True},
    "EndLesson": {},
    "ChooseTeams": {"table": 1, "teams": [[1, 2], [3, 4]]},
    "MoveChild": {"child": 1, "table": 2},
    "RemoveDevice": {"child": 4},
    "AllowDevices": {},
    # A tablet may ask for these, but not for another's child, or in the middle of a game.
    "TakeOut": {"child": 4},
    "DealAgain": {"table": 1, "deal": 0},
    "SkipPlayer": {"player": 1},
}


def stored(school):
    return school.server.run(school.server.store.load(class_key(school.code)))


def test_every_teacher_command_is_tried_here():
    assert {command.__name__ for command in get_args(TeacherCommand)} <= ORDERS.keys()


@pytest.mark.parametrize("role", ["seated", "unseated", "projector"])
def test_only_the_teacher_gives_orders(school, role):
    seated, _ = school.lesson(3, 3)
    screen = {"seated": seated, "unseated": school.tablet(), "projector": school.screen()}[role]
    before = stored(school), school.room(1).match
    refusals = {kind: screen.refusal(kind, **fields) for kind, fields in ORDERS.items()}
    assert refusals == dict.fromkeys(ORDERS, "teacher_only")
    assert (stored(school), school.room(1).match) == before


def test_a_tablet_cannot_send_its_room_a_hosts_command(school):
    [tablet] = school.lesson(3)
    for kind in ("Start", "Pause", "EndGame", "ToLobby"):
        assert tablet.refusal(kind) == "malformed"
    assert not tablet.table["room"]["host"]


def test_nobody_moves_for_a_child_on_another_device(school):
    first, second = school.lesson(1, 2)
    move = {"match": 1, "player": 1, "action": {"type": "Flip", "turn": 0, "place": 0}}
    assert second.refusal("Play", **move) == "not_your_seat"
    assert school.teacher.refusal("Play", **move) == "not_your_seat"
    assert school.screen().refusal("Play", **move) == "teacher_only"
    assert first.refusal("Play", **move) is None


def test_nothing_but_the_key_opens_the_class(school, server):
    [tablet] = school.lesson(3)
    other = School(server)
    other.enrol()
    other.close()
    key_hash = json.loads(stored(school).snapshot)["school_class"]["key_hash"]
    for wrong in ("", school.code, tablet.token, key_hash, other.key, school.key[:-1]):
        assert school.screen(key=wrong).first["refusal"]["reason"] == "wrong_key"
        for answer in (school.get("report", wrong), school.delete(wrong)):
            assert (answer.status_code, answer.json()["reason"]) == (403, "wrong_key")
    typed = school.key.lower().replace("-", " ")
    assert school.screen(key=typed).view["type"] == "TeacherView"


def test_the_store_holds_no_key_and_no_token(school, server):
    [tablet] = school.lesson(3)
    files = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert school.code.encode() in files
    for secret in (school.key[7:], school.key[7:].replace("-", ""), tablet.token):
        assert secret.encode() not in files


def test_a_tables_room_cannot_be_reached_by_its_code(school, server):
    school.lesson(3)
    code = table_code(school.code, 1, 1)
    assert school.room(1).code == code
    assert server.http.get(f"/api/rooms/{code}").status_code == 404
    with connect(f"ws://127.0.0.1:{server.port}/api/rooms/{code}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "Hello", "token": None, "tab": "a"}))
        assert json.loads(socket.recv(5))["refusal"]["reason"] == "unknown_room"


def test_the_code_shows_names_only_while_a_lesson_is_open(school):
    school.enrol()
    screens = school.tablet(), school.screen()

    def show_names():
        return [NAMES[0] in json.dumps(screen.view) for screen in screens]

    assert show_names() == [False, False]
    school.teacher.do("OpenLesson", activity=activity("standard"))
    screens[0].do("TapName", child=1)
    school.start()
    assert show_names() == [True, True]
    school.teacher.do("EndLesson")
    assert show_names() == [False, False]


def test_other_screens_learn_no_secret_and_no_childs_helps_or_troubles(school):
    own, neighbour = school.lesson(1, 2, start=False)
    projector = school.screen()
    school.edit("Amara", numerus={"level": "simplified", "hints": True})
    school.start()
    school.server.advance(50)
    assert school.standing("Amara") == "idle"
    assert own.match["game"]["guide"]["rule"]["level"] == "simplified"
    secrets = [school.key, own.token, school.room(1).seed[:32], "token_hash", "key_hash"]
    for screen in (neighbour, projector):
        assert screen.view
        heard = "".join(screen.received)
        for secret in [*secrets, '"hints":true', "simplified", "idle"]:
            assert secret not in heard
    assert "score" not in "".join(projector.received)


def test_the_teacher_and_the_projector_never_see_the_tiles(school):
    tablets = school.lesson(2, 2, topic="whotz-sums-to-20")
    projector = school.screen()
    seat = tablets[0].match["game"]["describer"]
    tablets[seat // 2].play_as(seat + 1, "Lift", turn=0)
    assert "peek" in json.dumps(tablets[seat // 2].view)
    for screen in (school.teacher, projector):
        assert screen.view
        assert "peek" not in "".join(screen.received)
