from tests.classroom.school import activity
from tests.classroom.shops import SHOP, answer


def next_lesson(school, topic=SHOP):
    school.teacher.do("OpenLesson", activity=activity(topic), start=True)
    school.server.advance(3)


def here(tablet):
    return [tag["name"] for tag in tablet.view["names"] if tag["where"] == "here"]


def test_one_command_starts_the_next_lesson_with_the_same_children_on_each_tablet(school):
    first, second = school.lesson(2, 2)
    school.teacher.do("EndLesson")
    assert school.edit("Amara", name="Mara") is None
    school.restart(after_ms=86_400_000)
    assert (school.teacher.view["remembered"], len(first.view["remembers"])) == (2, 2)
    assert first.view["names"] == []
    next_lesson(school, "tens")
    assert (here(first), here(second)) == (["Mara", "Bruno"], ["Chloé", "Dmitri"])
    assert first.match["lineup"] == [1, 2, 3, 4]


def test_with_no_tablet_to_remember_the_lesson_only_opens(school):
    school.enrol()
    next_lesson(school)
    assert school.teacher.view["lesson"]["stage"] == "gathering"
    assert not school.teacher.view["can_start"]


def test_a_tablet_that_wakes_late_has_its_children_and_waits_for_ready(school):
    [tablet] = school.lesson(2, topic=SHOP)
    school.teacher.do("EndLesson")
    school.screens.remove(tablet)
    tablet.close()
    school.restart()
    next_lesson(school)
    assert school.teacher.view["lesson"]["stage"] == "playing"
    school.screens.append(tablet)
    tablet.connect()
    assert (here(tablet), tablet.table) == (["Amara", "Bruno"], None)
    tablet.do("TabletReady")
    assert tablet.match["lineup"] == [1, 2]


def test_a_child_who_picks_up_another_tablet_takes_it_over_and_is_remembered_there(school):
    first, second = school.lesson(1, 1, topic=SHOP)
    school.teacher.do("EndLesson")
    next_lesson(school)
    second.do("TapName", child=1)
    second.do("TakeOut", child=2)
    second.do("TabletReady")
    first.do("TapName", child=2)
    first.do("TabletReady")
    school.server.advance(3)
    answer(school, second, 1)
    answer(school, first, 2)
    assert first.refusal("TapName", child=1) == "name_in_use"
    school.teacher.do("EndLesson")
    next_lesson(school)
    assert (here(first), here(second)) == (["Bruno"], ["Amara"])


def test_a_tablet_left_in_the_trolley_remembers_all_but_those_who_moved_or_left(school):
    [unused] = school.lesson(3, topic=SHOP)
    school.teacher.do("EndLesson")
    school.screens.remove(unused)
    unused.close()
    school.restart()
    school.teacher.do("OpenLesson", activity=activity(SHOP))
    school.tablet("Amara")
    school.teacher.do("EndLesson")
    school.teacher.do("DeleteChild", child=2)
    school.screens.append(unused)
    unused.connect()
    next_lesson(school)
    assert here(unused) == ["Chloé"]


def test_a_removed_device_is_not_remembered(school):
    school.lesson(1, 1, topic=SHOP)
    school.teacher.do("RemoveDevice", child=1)
    school.teacher.do("EndLesson")
    assert school.teacher.view["remembered"] == 1
