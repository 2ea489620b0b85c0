"""A lesson, over real sockets."""

import pytest

from numberplay.classroom.topics import LessonTopic
from numberplay.rooms.changes.following import BOT_ID
from numberplay.storage.store import StoreError
from tests.classroom.school import NAMES, activity, score_once, scores


def test_ten_shared_tablets_make_ten_tables_of_numerus(school):
    tablets = school.lesson(*[3] * 10)
    assert school.seating == {n + 1: NAMES[3 * n : 3 * n + 3] for n in range(10)}
    assert [tablet.match["hold"] for tablet in tablets] == [None] * 10


def test_two_shared_tablets_make_two_teams_of_whotz(school):
    first, *_ = school.lesson(3, 3, 3, 3, topic="whotz-tables-2-5-10")
    assert school.seating == {1: NAMES[:6], 2: NAMES[6:12]}
    game = first.match["game"]
    assert [team["seats"] for team in game["teams"]] == [[0, 1, 2], [3, 4, 5]]
    assert game["operation"] == "multiply"


@pytest.mark.parametrize("topic", [each for each in LessonTopic if "shop" not in each])
def test_every_topic_starts_at_tables_of_one_to_four(school, topic):
    tablets = school.lesson(1, 2, 3, 4, topic=topic.value, start=False)
    for name in ("Amara", "Bruno", "Dmitri", "Greta"):
        school.teacher.do("MoveChild", child=school.ids[name], table=None, with_tablet=True)
    school.start()
    assert [len(tablet.match["lineup"]) for tablet in tablets] == [2, 2, 3, 4]
    assert tablets[0].match["lineup"][1] == BOT_ID


def test_a_wrong_tap_is_undone_and_the_name_is_free_again(school):
    mine, theirs = school.lesson(2, 0, start=False)
    assert theirs.refusal("TapName", child=2) == "name_in_use"
    mine.do("TakeOut", child=2)
    theirs.do("TapName", child=2)
    assert [tag["where"] for tag in mine.view["names"][:3]] == ["here", "elsewhere", "free"]


def test_a_wrong_tap_found_after_the_start_deals_again_by_itself(school):
    [tablet] = school.lesson(3)
    tablet.do("TakeOut", child=3)
    tablet.do("TapName", child=9)
    tablet.do("TabletReady")
    assert tablet.match["lineup"] == [1, 2, 9]


def test_a_seventh_child_cannot_share_a_tablet(school):
    [tablet] = school.lesson(6, start=False)
    assert tablet.refusal("TapName", child=7) == "tablet_full"


def test_nothing_starts_until_somebody_is_in(school):
    school.lesson(start=False)
    assert school.teacher.refusal("StartAll") == "nobody_in"


def test_a_latecomer_plays_at_once_and_a_new_game_loses_nobody_a_result(school):
    [tablet] = school.lesson(3)
    score_once(school, tablet)
    late = school.tablet("Zoë")
    late.do("TabletReady")
    assert (school.standing("Zoë"), late.match["lineup"][-1]) == ("fine", school.ids["Zoë"])
    assert scores(tablet)[0] > 0
    deal = late.table["deal"]
    for _ in range(2):
        school.teacher.do("DealAgain", table=1, deal=deal)
    assert (late.match["number"], late.match["lineup"]) == (2, [1, 2, 3, school.ids["Zoë"]])
    assert school.teacher.view["lesson"]["together"]["potions"] == 1


def test_latecomers_who_come_together_get_a_table_at_once(school):
    school.lesson(3)
    late = school.tablet("Zoë", "Wren")
    assert late.table is None
    late.do("TabletReady")
    assert (late.table["number"], len(late.match["lineup"])) == (2, 2)


def test_the_teacher_seats_a_latecomer_in_one_action(school):
    [tablet] = school.lesson(3)
    score_once(school, tablet)
    school.teacher.do("MoveChild", child=20, table=1)
    assert tablet.match["lineup"] == [1, 2, 3, 20]
    assert tablet.view["names"][19]["where"] == "here"


def test_a_moved_child_plays_at_once_and_the_old_table_plays_on(school):
    old, new = school.lesson(3, 3)
    score_once(school, old)
    before = scores(old)
    school.teacher.do("MoveChild", child=2, table=2)
    assert new.match["lineup"] == [4, 5, 6, 2]
    assert (old.match["number"], scores(old)) == (1, before)
    assert old.match["game"]["active"] == 2
    assert old.attempt_as(2, "Flip", turn=2, place=0) == "not_your_seat"


def test_a_child_alone_on_a_device_takes_it_to_the_new_table(school):
    *_, last = school.lesson(*[1] * 6, start=False)
    school.teacher.do("MoveChild", child=6, table=1)
    assert last.table["number"] == 1
    school.tablet("Zoë")
    assert school.seating == {1: [*NAMES[:3], "Farid"], 2: ["Dmitri", "Elif", "Zoë"]}


def test_a_move_that_cannot_work_says_why(school):
    school.lesson(6, 2, start=False)
    move = school.teacher.refusal
    assert move("MoveChild", child=7, table=1, with_tablet=True) == "table_full"
    assert move("MoveChild", child=7, table=1) == "tablet_full"
    assert move("MoveChild", child=7, table=None) == "shares_tablet"
    assert move("MoveChild", child=20, table=None) == "not_in_yet"
    assert move("MoveChild", child=7, table=9) == "no_such_table"
    assert move("MoveChild", child=99, table=1) == "no_such_child"


def test_an_absent_child_is_passed_over_and_can_come_back_to_their_score(school):
    [tablet] = school.lesson(3)
    score_once(school, tablet)
    before = scores(tablet)
    for child in (1, 2):
        school.teacher.do("TakeOut", child=child)
    assert tablet.match["game"]["active"] == 2
    tablet.do("TapName", child=1)
    score_once(school, tablet)
    assert (tablet.match["game"]["active"], scores(tablet)[0]) == (0, before[0])


@pytest.mark.parametrize(("topic", "load"), [("standard", 2), ("whotz-doubles", 4)])
def test_a_table_left_short_handed_says_so_and_is_dealt_afresh(school, topic, load):
    [tablet] = school.lesson(load, topic=topic)
    school.server.advance(61)
    tablet.do("TakeOut", child=2)
    [table] = school.teacher.view["tables"]
    assert table["short_handed"]
    school.teacher.do("DealAgain", table=1, deal=table["deal"])
    [table] = school.teacher.view["tables"]
    assert (table["state"], table["short_handed"]) == ("playing", False)


def test_children_whose_tablet_died_carry_on_at_another(school):
    flat, _ = school.lesson(3, 3)
    score_once(school, flat)
    before = scores(flat)
    school.drop(flat, "Amara")
    spare = school.tablet(*NAMES[:3])
    school.server.advance(3)
    assert (spare.match["number"], scores(spare)) == (1, before)
    assert school.claim(spare) == 2
    flat.connect()
    assert flat.table is None


def test_tables_play_different_games_and_decks(school):
    tablets = school.lesson(4, 3, 3)
    school.teacher.do("ChooseActivity", activity=activity("whotz-doubles"), table=1)
    school.teacher.do("ChooseActivity", activity=activity("tens", fast=True), table=2)
    rooms = [tablet.table["room"] for tablet in tablets]
    assert [room["match"]["game"]["type"] for room in rooms] == [
        "WhotzView",
        "FastView",
        "PracticeView",
    ]
    assert [room["kit_name"] for room in rooms[1:]] == ["tens", "standard"]
    assert tablets[2].match["number"] == 1


def test_changing_the_game_for_everybody_forms_new_tables(school):
    tablets = school.lesson(3, 3, 3, 3)
    school.teacher.do("ChooseActivity", activity=activity("whotz-tens"), table=None)
    assert [tablet.table["number"] for tablet in tablets] == [1, 1, 2, 2]
    assert [len(tablet.match["lineup"]) for tablet in tablets] == [6] * 4
    assert school.room(4).players == ()


def test_eyes_on_me_stops_every_table_and_the_time_limit(school):
    tablets = school.lesson(3, 3)
    projector = school.screen()
    school.teacher.do("LimitTime", minutes=5)
    school.teacher.do("EyesOnMe", on=True)
    school.server.advance(600)
    assert projector.view["lesson"]["eyes_on_me"]
    for tablet, child in zip(tablets, (1, 4), strict=True):
        assert tablet.view["eyes_on_me"]
        assert tablet.attempt_as(child, "Flip", turn=0, place=0) == "paused"
    school.teacher.do("EyesOnMe", on=False)
    assert school.teacher.view["lesson"]["left_ms"] == 300_000
    school.server.advance(3)
    assert school.claim(tablets[1]) == 4


def test_at_the_time_limit_tables_finish_their_round(school):
    [tablet] = school.lesson(3)
    school.teacher.do("LimitTime", minutes=1)
    school.server.advance(59)
    assert not tablet.match["last_round"]
    school.server.advance(1)
    assert tablet.match["last_round"]
    for _ in range(3):
        assert not school.teacher.view["lesson"]["all_finished"]
        score_once(school, tablet)
    assert tablet.match["standings"]["ending"] == "time_limit"
    assert school.teacher.view["lesson"]["all_finished"]
    assert tablet.refusal("DealAgain", table=1, deal=tablet.table["deal"]) == "time_is_up"


def test_a_tablet_starts_a_new_game_once_its_own_is_over(school):
    [tablet] = school.lesson(2, fast=True)
    school.server.advance(300)
    assert tablet.match["standings"]["ending"]
    tablet.do("DealAgain", table=1, deal=tablet.table["deal"])
    assert (tablet.match["number"], tablet.match["standings"]["ending"]) == (2, None)


def test_the_time_limit_does_not_run_while_the_server_is_down(school):
    school.lesson(3)
    school.teacher.do("LimitTime", minutes=5)
    school.server.advance(60)
    school.restart(after_ms=3_600_000)
    assert school.teacher.view["lesson"]["left_ms"] == 240_000


def test_the_overview_shows_who_is_stuck_and_skips_them(school):
    [tablet] = school.lesson(3)
    school.server.advance(40)
    assert school.standing("Amara") == "fine"
    school.server.advance(7)
    assert [school.standing(name) for name in NAMES[:2]] == ["idle", "fine"]
    school.teacher.do("SkipPlayer", player=1)
    assert (tablet.match["game"]["active"], school.standing("Amara")) == (1, "fine")


def test_the_overview_shows_who_keeps_missing(school):
    [tablet] = school.lesson(2)
    for _ in range(3):
        assert school.standing("Amara") == "fine"
        for right in (False, True):
            school.claim(tablet, right)
            school.server.advance(2.5)
    assert [school.standing(name) for name in NAMES[:2]] == ["struggling", "fine"]


def test_a_new_level_waits_for_the_end_of_the_move_and_is_kept_for_next_time(school):
    [tablet] = school.lesson(2)
    for place in (0, 1):
        tablet.play_as(1, "Flip", turn=0, place=place)
    assert school.edit("Amara", numerus={"level": "simplified"}, read_aloud=True) is None
    assert school.room(1).match.state.table.players[0].own.level == "standard"
    tablet.play_as(1, "EndTurn", turn=0)
    assert school.room(1).match.state.table.players[0].own.level == "simplified"
    school.teacher.do("EndLesson")
    school.teacher.do("OpenLesson", activity=activity("tens"))
    assert not tablet.view["read_aloud"]
    tablet.do("TapName", child=1)
    school.start()
    assert tablet.view["read_aloud"]
    assert school.room(1, lesson=2).match.state.table.players[0].own.level == "simplified"


def test_a_lesson_that_never_started_is_not_counted(school):
    [tablet] = school.lesson(3, start=False)
    school.teacher.do("EndLesson")
    school.teacher.do("OpenLesson", activity=activity("tens"))
    for remembered in (1, 2, 3):
        tablet.do("TakeOut", child=remembered)
    tablet.do("TapName", child=9)
    school.start()
    assert (school.teacher.view["lessons_taught"], tablet.match["lineup"]) == (1, [9, BOT_ID])


def test_a_forgotten_lesson_ends_by_itself(school):
    [tablet] = school.lesson(3)
    school.restart(after_ms=6 * 3_600_000)
    assert (tablet.view["stage"], tablet.view["names"]) == (None, [])


def test_a_table_that_could_not_be_told_catches_up(school, server, monkeypatch):
    [tablet] = school.lesson(3, start=False)
    save = server.store.save

    async def save_no_room(key, *rest):
        if key.startswith("room/"):
            raise StoreError("The disk is full.")
        await save(key, *rest)

    monkeypatch.setattr(server.store, "save", save_no_room)
    school.teacher.do("StartAll")
    assert tablet.match is None
    assert school.teacher.view["tables"][0]["state"] == "gathering"
    monkeypatch.undo()
    server.advance(2)
    assert tablet.match["lineup"] == [1, 2, 3]


def test_a_resent_command_counts_once(school):
    teacher = school.enrol(["Amara"])
    teacher.do("AddChildren", names=["Bruno"])
    resend = teacher.last_sent
    teacher.do("DeleteChild", child=2)
    school.restart()
    teacher.socket.send(resend)
    assert teacher.next("Reply")["refusal"] is None
    teacher.do("AddChildren", names=["Chloé"])
    children = [(child["id"], child["name"]) for child in teacher.view["children"]]
    assert children == [(1, "Amara"), (3, "Chloé")]


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"title": "", "names": [f"Child {n}" for n in range(61)]}, "class_full"),
        ({"title": "", "names": ["Mia", "\u202e"]}, "name_empty"),
        ({"title": "", "names": ["M" * 21]}, "name_too_long"),
        ({"title": "x" * 41, "names": ["Mia"]}, "title_too_long"),
        ({"title": "", "names": "Mia"}, "malformed"),
        ({"title": "", "names": ["Mia"] * 5000}, "message_too_large"),
    ],
)
def test_a_bad_class_is_refused_and_nothing_is_kept(server, wish, reason):
    assert server.http.post("/api/classes", json=wish).json()["reason"] == reason
    assert server.run(server.store.keys("class/")) == []


def test_a_bad_change_to_a_child_is_refused(school):
    school.enrol()
    assert school.edit("Amara", name="bruno") == "name_in_class"
    assert school.edit("Amara", numerus={"show_s": 0}) == "bad_setting"
    assert school.edit("Amara", whotz={"most_tiles": 7}) == "bad_setting"
