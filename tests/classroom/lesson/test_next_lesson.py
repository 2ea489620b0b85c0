"""What one lesson hands on to the next, and what it does not."""

import json

from tests.classroom.school import activity
from tests.classroom.shops import SHOP, answer


def next_lesson(school):
    school.teacher.do("OpenLesson", activity=activity(SHOP), start=True)


def here(tablet):
    return [tag["name"] for tag in tablet.view["names"] if tag["where"] == "here"]


def test_five_more_minutes_do_not_become_the_next_lessons_limit(school):
    school.lesson(1, topic=SHOP)
    school.teacher.do("LimitTime", minutes=6)
    for _ in range(24):
        school.server.advance(15)
    assert school.teacher.view["lesson"]["stage"] == "last_round"
    school.teacher.do("LimitTime", minutes=5)
    assert school.teacher.view["lesson"]["left_ms"] == 300_000
    school.teacher.do("EndLesson")
    next_lesson(school)
    assert school.teacher.view["lesson"]["left_ms"] == 360_000


def test_no_screen_is_shown_the_last_lessons_results_as_the_new_ones(school):
    [tablet] = school.lesson(1, topic=SHOP)
    projector = school.screen()
    answer(school, tablet, 1)
    school.teacher.do("EndLesson")
    assert projector.view["lesson"]["together"]["served"] == 1
    projector.received.clear()
    next_lesson(school)
    assert projector.view["lesson"]["number"] == 2
    sent = [json.loads(each).get("view") for each in projector.received]
    shown = [view["lesson"]["together"] for view in sent if view]
    assert not any(each and each["served"] for each in shown)


def test_a_tablet_remembers_a_child_whose_records_were_merged(school):
    first, second = school.lesson(2, 1, topic=SHOP)
    school.teacher.do("EndLesson")
    school.teacher.do("MergeChildren", kept=9, other=3)
    school.teacher.do("MergeChildren", kept=1, other=2)
    assert (len(first.view["remembers"]), len(second.view["remembers"])) == (1, 1)
    next_lesson(school)
    assert (here(first), here(second)) == (["Amara"], ["Imogen"])


def test_a_tablet_whose_children_were_deleted_is_not_waited_for(school):
    school.lesson(1, topic=SHOP)
    school.teacher.do("EndLesson")
    school.teacher.do("DeleteChild", child=1)
    assert school.teacher.view["remembered"] == 0
