"""A tablet goes flat in the middle of the tables check."""

from numberplay.games.shop.tables_check import WARM_UPS
from tests.classroom.school import NAMES
from tests.classroom.shops import CHECK, answer


def marks_after(school, tablet, answers):
    for _ in range(answers):
        answer(school, tablet, 1)
    school.server.advance(2)
    return [(each["right"], each["asked"]) for each in school.teacher.view["checks"]]


def spare_tablet_after_four_questions(school, sharing):
    [flat] = school.lesson(sharing, topic=CHECK)
    assert marks_after(school, flat, WARM_UPS + 4) == [(4, 4)]
    school.drop(flat, NAMES[0])
    spare = school.tablet(NAMES[0])
    spare.do("TabletReady")
    return spare


def test_a_child_who_had_it_alone_goes_on_at_the_same_question(school):
    spare = spare_tablet_after_four_questions(school, sharing=1)
    assert marks_after(school, spare, 1) == [(5, 5)]


def test_a_child_who_shared_it_begins_again_and_the_two_goes_are_not_added_up(school):
    spare = spare_tablet_after_four_questions(school, sharing=2)
    assert marks_after(school, spare, WARM_UPS + 2) == [(2, 2)]
